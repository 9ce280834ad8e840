import { describe, expect, test, vi } from 'vitest';
import { enchanted, startRing } from '../combat/ring.testkit.ts';
import { allow, refuse } from '../game.testkit.ts';
import { made, stored } from '../items/items.testkit.ts';
import { storageInMemory } from '../saving/open-storage.ts';

const many = (name, count) => ({ ...stored(name), count });
const item = (name, amount = 1) => ({ type: `minecraft:${name}`, amount });
const pointsIn = ({ sam }) =>
  sam.player.world.figures.all().reduce((sum, { looks }) => sum + (looks.experience ?? 0), 0);

describe("a player's drops", () => {
  const noDirt = (drops) => drops.filter(({ type }) => type !== 'minecraft:dirt');
  const renamed = (drop) => ({ ...drop, meta: { displayName: 'Loot' } });
  const still = () => {};
  const takeDiamonds = ({ sam }) => sam.put(undefined, 1);
  const addDirt = ({ sam }) => sam.put(many('dirt', 2), 9);

  test.each([
    ['the same list', still, (drops) => ({ drops }), { diamond: 3, dirt: 5, bow: 1 }],
    ['a filtered list', still, (drops) => ({ drops: noDirt(drops) }), { diamond: 3, bow: 1 }],
    ['another list', still, () => ({ drops: [item('bone', 70), item('diamond')] }), { bone: 70, diamond: 1 }],
    ['the same list, after a plugin took some', takeDiamonds, (drops) => ({ drops }), { dirt: 5, bow: 1 }],
    ['an empty list, after a plugin gave some', addDirt, () => ({ drops: [] }), { dirt: 2 }],
    [
      'an altered item that a plugin took',
      takeDiamonds,
      (drops) => ({ drops: drops.map(renamed) }),
      { dirt: 5, bow: 1 },
    ],
    ['keepInventory', still, (drops) => ({ keepInventory: true, drops: [...drops, item('bone')] }), { bone: 1 }],
  ])('with %s', async (_, meanwhile, modsFor, expected) => {
    const kit = await startRing();
    const stacks = [made('bow', { displayName: '§cOld' }), many('diamond', 3), many('dirt', 4)];
    for (const [slot, stack] of [...stacks, enchanted('iron_sword', 'vanishing_curse')].entries())
      kit.sam.put(stack, slot);
    kit.sam.player.inventory.cursor.set(0, stored('dirt'));
    const death = kit.listen('playerDeath');
    kit.hurt('magic', 20);
    meanwhile(kit);
    const mods: any = modsFor(JSON.parse(JSON.stringify(death.heard[0].drops)));
    await death.answer(allow(mods));
    expect(kit.litter()).toEqual(expected);
    expect(kit.sam.player.inventory.slots.filter(Boolean)).toHaveLength(mods.keepInventory ? 4 : 0);
  });

  test('stay as the handlers saw them, whatever the player does', async () => {
    const { sam, hurt, listen, litter, task, tick } = await startRing();
    sam.put(stored('diamond'));
    const death = listen('playerDeath');
    hurt('magic', 20);
    sam.does.dropHeld(true);
    task('world.spawnItem', { x: 0.5, y: -60, z: 2.5, item: item('stick') });
    await tick(15);
    expect(sam.player.inventory.slots.filter(Boolean).map(({ type }) => type.name)).toEqual(['diamond']);
    await death.answer(allow({ drops: [] }));
    expect(litter().diamond).toBeUndefined();
  });

  test('are the usual ones if a handler gives an item that cannot be read', async () => {
    const { sam, hurt, listen, litter, logged } = await startRing();
    sam.put(stored('diamond'));
    listen('playerDeath', () => allow({ drops: [{ ...item('bone'), meta: { rest: '!' } }] }));
    hurt('magic', 20);
    expect([litter(), logged.warn]).toEqual([{ diamond: 1 }, [expect.stringContaining('are ignored')]]);
  });

  test.each([
    [{}, 21],
    [{ experience: 5 }, 5],
    [{ keepInventory: true, experience: 21 }, 0],
  ])('of experience, with %j', async (mods, points) => {
    const kit = await startRing();
    kit.task('player.setLevel', { uuid: kit.sam.uuid, value: 3 });
    kit.listen('playerDeath', () => allow(mods));
    kit.hurt('magic', 20);
    expect(pointsIn(kit)).toBe(points);
  });
});

test.each([
  [allow(), { diamond: 1 }, 0, undefined],
  [refuse(), {}, 20, 'diamond'],
])('a quit after a fatal blow waits for the verdict %j, and so does the next login', async (verdict, ...expected) => {
  const { sam, hurt, listen, litter, join } = await startRing();
  sam.player.inventory.cursor.set(0, stored('diamond'));
  const [death, quit] = [listen('playerDeath'), listen('playerQuit', () => allow())];
  hurt('magic', 20);
  sam.does.leave();
  const again = join('Sam');
  expect([quit.heard, again.got('entered')]).toEqual([[], []]);
  await death.answer(verdict);
  const { health, inventory } = again.got('entered')[0].player;
  expect([litter(), health, inventory.slots.find(Boolean)?.type.name]).toEqual(expected);
});

test('poison does not kill one whose health has sunk during its verdict', async () => {
  const { sam, hurt, listen, task } = await startRing();
  const damage = listen('entityDamage');
  hurt('magic', 1, { cause: 'POISON' });
  task('player.setHealth', { uuid: sam.uuid, value: 1 });
  await damage.answer();
  expect(sam.player.health).toBe(1);
});

test('a cancelled death leaves health as it was, and a real one ends fire and effects', async () => {
  const { sam, hurt, listen, affect, task, tick } = await startRing();
  const verdicts = [refuse(), allow()];
  listen('playerDeath', () => verdicts.shift());
  const { condition } = sam.player;
  affect(sam, 'absorption');
  hurt('magic', 50);
  expect([sam.player.health, condition.absorption, sam.player.canAct]).toEqual([20, 4, true]);
  await tick(10);
  task('entity.setFireTicks', { uuid: sam.uuid, value: 99 });
  hurt('magic', 50);
  expect([sam.player.health, condition.absorption, condition.fireTicks, condition.effects.size]).toEqual([0, 0, 0, 0]);
});

test.each([
  ['fall', undefined, 'Sam fell from a high place'],
  ['fall', 99, 'Sam was doomed to fall by Alex'],
  ['out_of_world', 99, "Sam didn't want to live in the same world as Alex"],
  ['out_of_world', 100, 'Sam fell out of the world'],
  ['arrow', undefined, 'Sam died'],
])('a death of %s, %s ticks after a hit', async (type, ticks, message) => {
  const { alex, hurt, listen, tick } = await startRing();
  const death = listen('playerDeath', () => allow());
  if (ticks) hurt('player_attack', 1, { attacker: alex.player });
  await tick(ticks);
  hurt(type, 50);
  expect(alex.lines().at(-1)).toBe(message);
  expect(death.heard).toMatchObject([
    { deathMessage: { text: message }, killer: /Alex/.test(message) ? alex.uuid : null },
  ]);
});

test("kills count on the scoreboard, and a team's deaths are told to whom it says", async () => {
  const { board, alex, sam, hurt, spawn, tick } = await startRing();
  const all = ['playerKillCount', 'totalKillCount', 'teamkill.red', 'teamkill.blue', 'armor'];
  for (const criteria of all) board.putObjective(criteria, { criteria, title: '' });
  board.createTeam('reds');
  board.changeTeam('reds', { color: 'RED', deathMessageVisibility: 'FOR_OTHER_TEAMS' });
  board.addEntry('reds', 'Sam');
  alex.put(stored('iron_chestplate'));
  for (const victim of [sam.player, spawn('cow')]) hurt('player_attack', 50, { attacker: alex.player }, victim);
  await tick();
  expect(all.map((name) => board.scoresOf(name).get('Alex'))).toEqual([1, 2, 1, undefined, 6]);
  expect([sam, alex].map((one) => one.lines().includes('Sam was slain by Alex'))).toEqual([true, false]);
});

describe('a mob', () => {
  test('leaves loot, gear and experience to a player, tips over, and is gone a second later', async () => {
    const kit = await startRing({ random: () => 0.05 });
    const zombie = kit.spawn('zombie', { equipment: { mainHand: item('iron_sword') } });
    const death = kit.listen('entityDeath', () => allow());
    kit.hurt('player_attack', 50, { attacker: kit.alex.player }, zombie);
    const drops = [item('rotten_flesh'), item('iron_sword')];
    expect(death.heard).toMatchObject([{ entityName: 'Zombie', killer: kit.alex.uuid, drops, experience: 5 }]);
    expect([kit.litter(), pointsIn(kit), zombie.gear[0]]).toEqual([{ rotten_flesh: 1, iron_sword: 1 }, 5, undefined]);
    await kit.tick(19);
    expect([kit.task('entity.isDead', zombie), kit.hurt('magic', 99, {}, zombie)]).toEqual([true, false]);
    await kit.tick();
    expect([kit.task('entity.get', zombie), kit.alex.got('gestured').map(({ gesture }) => gesture)]).toEqual([
      null,
      ['death', 'poof'],
    ]);
  });

  test('lives on if its death is cancelled, and leaves what a handler says even without doMobLoot', async () => {
    const kit = await startRing();
    const cow = kit.spawn('cow');
    const death = kit.listen('entityDeath');
    kit.game.runConsole('gamerule doMobLoot false');
    kit.hurt('magic', 50, {}, cow);
    await death.answer(refuse());
    expect([cow.health, death.heard[0].drops]).toEqual([10, []]);
    kit.game.runConsole('kill @e[type=cow]');
    await death.answer(allow({ drops: [item('emerald', 2)], experience: 9 }));
    expect([cow.isDead, kit.litter(), pointsIn(kit)]).toEqual([true, { emerald: 2 }, 9]);
  });

  test('leaves nothing if it is removed while its death is parked', async () => {
    const { task, spawn, listen, litter } = await startRing();
    const { uuid } = spawn('cow');
    const death = listen('entityDeath');
    const killing = task('entity.setHealth', { uuid, value: 0 });
    task('entity.remove', { uuid });
    await death.answer();
    expect([await killing, litter()]).toEqual([false, {}]);
  });

  test('leaves the disk in the write that brings its drops', async () => {
    const storage = storageInMemory();
    const { task, spawn, tick } = await startRing({ storage });
    const { uuid } = spawn('cow');
    await tick();
    const writes = vi.spyOn(storage.database, 'writeHoldings');
    task('entity.setHealth', { uuid, value: 0 });
    await tick();
    const drop = { type: 'minecraft:item' };
    expect(writes.mock.calls).toMatchObject([[{ removedEntities: [uuid], entities: [drop, drop] }]]);
  });
});

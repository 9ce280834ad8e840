import { compileChecks } from '@yeow/catalogue';
import { describe, expect, test } from 'vitest';
import { allow, caller, refuse, settle } from '../game.testkit.ts';
import { made, stored } from '../items/items.testkit.ts';
import { MAX_WAITING_TURNS } from '../life/turns.ts';
import { enchanted, startRing } from './ring.testkit.ts';

const suit = (material) => ['boots', 'leggings', 'chestplate', 'helmet'].map((piece) => stored(`${material}_${piece}`));
const armor = (slot) => ({ attributeModifiers: [{ attribute: 'armor', amount: 10, operation: 'add_number', slot }] });

test('entity.damage raises the event with its attacker, and obeys its verdict', async () => {
  const { task, listen, alex, sam } = await startRing();
  const verdicts = [refuse(), allow({ damage: 3 })];
  const damage = listen('entityDamage', () => verdicts.shift());
  const hit = () => task('entity.damage', { uuid: sam.uuid, amount: 8, damager: alex.uuid });
  expect([hit(), sam.player.health, sam.got('pushed')]).toEqual([false, 20, []]);
  expect([hit(), sam.player.health, alex.got('hurt').length]).toEqual([true, 17, 1]);
  expect(sam.got('pushed')[0].velocity).toEqual({ x: expect.closeTo(0), y: 0.4, z: 0.4 });
  expect(damage.heard[0]).toEqual({
    ...{ entity: sam.uuid, entityType: 'minecraft:player', damage: 8, cause: 'ENTITY_ATTACK', projectile: null },
    ...{ attacker: alex.uuid, attackerType: 'minecraft:player', world: 'world', x: 0.5, y: -60, z: 2.5 },
    causedBy: caller,
  });
});

test.each([
  ['iron', suit('iron'), 'mob_attack', 6],
  ['diamond, which is tough', suit('diamond'), 'mob_attack', 3],
  ['diamond, in a fall', suit('diamond'), 'fall', 10],
  ['Protection IV', [enchanted('iron_boots', 'protection', 4)], 'magic', 8.4],
  ['Protection IV, in hunger', [enchanted('iron_boots', 'protection', 4)], 'starve', 10],
  ['Feather Falling IV', [enchanted('iron_boots', 'feather_falling', 4)], 'fall', 5.2],
  ['Fire Protection past the cap', [enchanted('iron_boots', 'fire_protection', 50)], 'on_fire', 2],
  ['Fire Protection, in a fall', [enchanted('iron_boots', 'fire_protection', 4)], 'fall', 10],
  ["a modifier in place of its type's", [made('diamond_helmet', armor('head'))], 'mob_attack', 8],
  ['a modifier for another slot', [made('diamond_helmet', armor('feet'))], 'mob_attack', 10],
])('10 damage through %s', async (_, pieces, type, lost) => {
  const { sam, hurt } = await startRing();
  for (const piece of pieces) sam.put(piece);
  hurt(type, 10);
  expect(20 - sam.player.health).toBeCloseTo(lost);
});

test('Resistance lessens a blow, absorption takes it first, and armour wears and steadies', async () => {
  const { sam, hurt, affect, tick } = await startRing();
  affect(sam, 'resistance', 1);
  affect(sam, 'absorption');
  hurt('magic', 10);
  expect([sam.player.health, sam.player.condition.absorption]).toEqual([18, 0]);
  await tick(10);
  for (const piece of suit('netherite')) sam.put(piece);
  hurt('mob_attack', 9, { knockback: { from: { x: -5, y: 0, z: 2.5 }, strength: 1 } });
  expect(sam.player.inventory.slots[39].components.nbt['minecraft:damage'].value).toBe(2);
  expect(sam.got('pushed')[0].velocity.x).toBeCloseTo(0.6);
});

test('for ten ticks only the excess of a harder blow counts', async () => {
  const { sam, hurt, tick } = await startRing();
  expect([hurt('magic', 4), hurt('magic', 4), sam.player.health]).toEqual([true, false, 16]);
  await tick(9);
  expect([hurt('magic', 6), sam.player.health, sam.got('hurt').length]).toEqual([true, 14, 1]);
  await tick();
  expect([hurt('magic', 1), sam.player.health]).toEqual([true, 13]);
});

test.each([
  ['creative mode', 'gamemode creative Sam', 'player_attack'],
  ['the pvp rule', 'gamerule pvp false', 'arrow'],
  ['fallDamage', 'gamerule fallDamage false', 'fall'],
  ['fireDamage', 'gamerule fireDamage false', 'lava'],
  ['drowningDamage', 'gamerule drowningDamage false', 'drown'],
  ['a peaceful world', 'difficulty peaceful', 'explosion'],
  ['Fire Resistance', ({ affect, sam }) => affect(sam, 'fire_resistance'), 'in_fire'],
  ['invulnerability', ({ task, sam }) => task('entity.setInvulnerable', { uuid: sam.uuid, value: true }), 'magic'],
])('%s spares a player with no event, but not from the void', async (_, setUp, type) => {
  const kit = await startRing();
  const damage = kit.listen('entityDamage', () => allow());
  if (typeof setUp === 'string') kit.game.runConsole(setUp);
  else setUp(kit);
  expect([kit.hurt(type, 5, { attacker: kit.alex.player }), damage.heard]).toEqual([false, []]);
  expect([kit.hurt('out_of_world', 4), kit.sam.player.health]).toEqual([true, 16]);
});

test('the pvp setting, and a team without friendly fire, stop blows between players', async () => {
  const calm = await startRing({ settings: { pvp: false } });
  expect(calm.hurt('arrow', 1, { attacker: calm.alex.player })).toBe(false);
  const { board, hurt, alex } = await startRing();
  board.createTeam('red');
  board.changeTeam('red', { allowFriendlyFire: false });
  for (const name of ['Alex', 'Sam']) board.addEntry('red', name);
  expect(hurt('arrow', 1, { attacker: alex.player })).toBe(false);
  board.removeEntry('red', 'Sam');
  expect(hurt('arrow', 1, { attacker: alex.player })).toBe(true);
});

test.each([
  ['easy', 16],
  ['normal', 14],
  ['hard', 11],
])("on %s, a mob's blow of 6 leaves %d", async (difficulty, health) => {
  const { sam, hurt, spawn } = await startRing({ settings: { difficulty } });
  hurt('mob_attack', 6, { attacker: spawn('cow') });
  expect(sam.player.health).toBe(health);
});

describe('while a verdict is out', () => {
  test('a second blow waits, and then raises an event of its own', async () => {
    const { sam, hurt, listen } = await startRing();
    const damage = listen('entityDamage');
    const blows = [hurt('magic', 4), hurt('magic', 3), hurt('magic', 7)];
    expect([damage.heard.length, sam.player.health]).toEqual([1, 20]);
    await damage.answer();
    await damage.answer();
    expect(await Promise.all(blows)).toEqual([true, false, true]);
    expect([damage.heard.map((one) => one.damage), sam.player.health]).toEqual([[4, 7], 13]);
  });

  test('two fatal blows make one death, and the second does not follow a respawn', async () => {
    const { sam, hurt, listen, task } = await startRing();
    const [damage, death] = [listen('entityDamage'), listen('playerDeath')];
    const blows = [hurt('magic', 30), hurt('magic', 40)];
    await damage.answer();
    task('player.respawn', { uuid: sam.uuid });
    await death.answer();
    expect([await Promise.all(blows), damage.heard.length]).toEqual([[true, false], 1]);
    expect([sam.player.deaths, sam.player.health]).toEqual([1, 20]);
  });

  test('blows are bounded, and a hazard coalesces and rests after a refusal', async () => {
    const { hurt, listen, tick } = await startRing();
    const damage = listen('entityDamage');
    hurt('lava', 4);
    expect(hurt('lava', 4)).toBe(false);
    await damage.answer(refuse());
    await tick(9);
    expect(hurt('lava', 4)).toBe(false);
    await tick();
    expect(hurt('lava', 4)).toBeInstanceOf(Promise);
    const blows = Array.from({ length: 100 }, () => hurt('magic', 1));
    expect(blows.filter((blow) => blow !== false)).toHaveLength(MAX_WAITING_TURNS);
  });

  test.each([
    ['a quit', ({ sam }) => sam.does.leave()],
    [
      'a change of world',
      ({ task, sam }) => task('player.teleport', { uuid: sam.uuid, world: 'hub', x: 0, y: 0, z: 0 }),
    ],
    ['a change of mode', ({ game }) => game.runConsole('gamemode creative Sam')],
    [
      'a respawn',
      ({ game, sam }) => {
        game.runConsole('kill Sam');
        sam.does.respawn();
      },
    ],
  ])('%s voids the blow', async (_, meanwhile) => {
    const kit = await startRing();
    await kit.task('world.create', { name: 'hub' });
    const damage = kit.listen('entityDamage');
    const blow = kit.hurt('magic', 5);
    await meanwhile(kit);
    await damage.answer();
    expect([await blow, kit.sam.player.health, damage.outcomes[0].cancelled]).toEqual([false, 20, true]);
  });

  test.each([
    ['entity.damage', { amount: 1 }, 6],
    ['entity.setHealth', { value: 7 }, 3],
    ['entity.setHealth', { value: 0 }, 0],
    ['entity.teleport', { x: 9, y: -60, z: 9 }, 6],
    ['entity.remove', {}, 10],
  ])('its handler can wait for %s %j on the victim', async (type, params, health) => {
    const { task, hurt, listen, spawn } = await startRing();
    const cow = spawn('cow');
    listen('entityDamage', async ({ cause }) => {
      await settle();
      if (cause === 'MAGIC') await task(type, { uuid: cow.uuid, ...params });
      return allow();
    });
    await hurt('magic', 4, { knockback: { from: { x: 0, y: 0, z: 0 }, strength: 1 } }, cow);
    expect(cow.health).toBe(health);
    if (type === 'entity.teleport') expect(cow.body.velocity.x).toBe(0);
  });

  test("a script's blow lands at once", async () => {
    const { sam, hurt, listen, call } = await startRing();
    listen('entityDamage');
    hurt('magic', 1);
    expect([call('entity.damage', { uuid: sam.uuid, amount: 5 }), sam.player.health]).toEqual([true, 15]);
  });
});

test('healing obeys its verdict, stops at the maximum, and does not raise the dead', async () => {
  const { game, sam, damage, hurt, listen } = await startRing();
  const regain = listen('entityRegainHealth');
  const heal = () => damage.heal(sam.player, 1, 'MAGIC');
  expect(heal()).toBe(false);
  hurt('magic', 5);
  const heals = [heal(), heal(), heal()];
  await regain.answer(refuse());
  await regain.answer(allow({ amount: 3 }));
  expect([sam.player.health, regain.heard[0].reason]).toEqual([18, 'MAGIC']);
  await regain.answer(allow({ amount: 50 }));
  expect([await Promise.all(heals), sam.player.health]).toEqual([[false, true, true], 20]);
  game.runConsole('damage Sam 10');
  const late = heal();
  game.runConsole('kill Sam');
  await regain.answer();
  expect([await late, sam.player.health]).toEqual([false, 0]);
});

test('a totem in either hand is spent in place of a death', async () => {
  const { sam, hurt } = await startRing();
  sam.put(stored('totem_of_undying'), 40);
  hurt('magic', 50);
  const { health, inventory, condition } = sam.player;
  expect([health, inventory.slots[40], condition.levelOf('regeneration')]).toEqual([1, undefined, 2]);
});

test('tasks read and set the health and gear of the living only', async () => {
  const { task, spawn } = await startRing();
  const { uuid } = spawn('spider', { equipment: { head: { type: 'iron_helmet', amount: 1 } } });
  task('entity.setHealth', { uuid, value: 3 });
  expect([task('entity.getHealth', { uuid }), task('entity.getMaxHealth', { uuid })]).toEqual([3, 16]);
  expect(task('entity.getEquipment', { uuid })).toMatchObject({ head: { type: 'minecraft:iron_helmet' }, feet: null });
  expect(() => task('entity.setHealth', { uuid, value: 17 })).toThrow('value must be from 0 to 16');
  expect(() => task('entity.damage', { uuid: spawn('minecart').uuid, amount: 1 })).toThrow('Not a living entity');
});

test('player.setHealth goes as high as Health Boost allows', async () => {
  const { sam, task, affect } = await startRing();
  affect(sam, 'health_boost');
  expect(compileChecks().params['player.setHealth']({ uuid: sam.uuid, value: 24 })).toBeUndefined();
  expect([task('player.setHealth', { uuid: sam.uuid, value: 24 }), sam.player.health]).toEqual([true, 24]);
  expect(() => task('player.setHealth', { uuid: sam.uuid, value: 25 })).toThrow('value must be from 0 to 24');
});

test('entity.damage takes a type and a projectile, which the death tells of', async () => {
  const { alex, task, spawn, listen } = await startRing();
  const [{ uuid }, projectile] = [spawn('cow'), spawn('arrow').uuid];
  const death = listen('entityDeath', () => allow());
  expect(() => task('entity.damage', { uuid, amount: 1, type: 'cheese' })).toThrow('Unknown damage type: cheese');
  task('entity.damage', { uuid, amount: 50, damager: alex.uuid, type: 'minecraft:arrow', projectile });
  expect(death.heard).toMatchObject([{ deathType: 'minecraft:arrow', killer: alex.uuid, projectile }]);
});

test('/damage takes a type and an attacker, and says what it refuses', async () => {
  const { game, sam, logged } = await startRing();
  for (const line of ['Sam 3', 'Sam 3', 'Sam 3 kindness', '@a 3', 'Sam 50 minecraft:arrow by Alex']) {
    game.runConsole(`damage ${line}`);
  }
  expect(logged.info.slice(-6)).toEqual([
    'Applied 3 damage to Sam',
    'The target is immune to that, or the damage was cancelled',
    'Unknown damage type: kindness',
    'Only one entity is allowed, but more were selected',
    'Sam was shot by Alex',
    'Applied 50 damage to Sam',
  ]);
  expect(sam.player.isDead).toBe(true);
});

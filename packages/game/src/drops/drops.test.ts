import { describe, expect, test } from 'vitest';
import { allow, refuse, startGame } from '../game.testkit.ts';
import { storageInMemory } from '../saving/open-storage.ts';
import { joinWatching, litterOf } from './drops.testkit.ts';
import { CEILING_PER_CHUNK, MAX_PER_CHUNK } from './litter.ts';

const GROUND = -60;
const aside = { x: 8.5, y: GROUND, z: 8.5 };
const underfoot = { x: 0.5, y: GROUND, z: 0.5 };

/** Alex stands at the spawn. Chance is even, so a spilled item hops straight up. */
async function start(options = {}) {
  const kit = await startGame({ settings: { gameMode: 'survival' }, random: () => 0.5, ...options });
  const join = (name) => joinWatching(kit.game, name);
  const alex = await join('Alex');
  await kit.tick(3);
  return {
    ...kit,
    join,
    alex,
    drop: (type, amount, at = aside, meta?) => kit.task('world.dropItem', { ...at, item: { type, amount, meta } }),
    set: (blockType, at, state?) => kit.task('world.setBlock', { ...at, blockType, state }),
    teleport: ({ uuid }, to) => kit.task('player.teleport', { uuid, ...to }),
    /** Ticks without waiting for anything. */
    run(count) {
      for (let done = 0; done < count; done++) {
        kit.game.step();
        kit.game.flush();
      }
    },
  };
}

describe('motion', () => {
  test('a throw follows the look, falls by 0.04 a tick with 2% drag, and comes to rest on the ground', async () => {
    const { alex, run } = await start();
    alex.put(0, 'stone', 5);
    alex.does.move({ look: { yaw: -90, pitch: 0 }, onGround: true });
    alex.does.dropHeld(false);
    expect([alex.sees(), alex.carries()]).toEqual([['1 stone'], 4]);
    const [{ body }] = litterOf(alex.player.world);
    run(2);
    expect(body.x).toBeCloseTo(0.5 + 0.29 * 1.98, 9);
    expect(body.y).toBeCloseTo(GROUND + 1.32 + 0.06 + (0.06 * 0.98 - 0.04), 9);
    run(40);
    expect(alex.items()).toMatchObject([{ x: body.x, y: GROUND }]);
    expect(body.x).toBeCloseTo(4, 0);

    const told = alex.got('itemMoved').length;
    run(100);
    expect(alex.got('itemMoved')).toHaveLength(told);
  });

  test.each([
    ['oak_slab', 0.5],
    ['oak_fence', 1.5],
    ['chest', 0.875],
    ['short_grass', 0],
  ])('an item lands on the shape of %s, and falls when that goes', async (block, height) => {
    const { alex, drop, set, run } = await start();
    set(block, { x: 8, y: GROUND, z: 8 });
    drop('stone', 1, { ...aside, y: 100 });
    run(200);
    expect(alex.items()[0].y).toBeCloseTo(GROUND + height, 6);
    set('air', { x: 8, y: GROUND, z: 8 });
    run(20);
    expect(alex.items()[0].y).toBeCloseTo(GROUND, 6);
  });

  test('an item that is borne by a block of the next chunk falls when that goes', async () => {
    const { alex, drop, set, run } = await start();
    set('stone', { x: 16, y: GROUND, z: 8 });
    drop('stone', 1, { x: 15.95, y: GROUND + 1, z: 8.5 });
    run(20);
    expect(alex.items()[0].y).toBe(GROUND + 1);
    set('air', { x: 16, y: GROUND, z: 8 });
    run(20);
    expect(alex.items()[0].y).toBe(GROUND);
  });

  test('a wall stops a throw', async () => {
    const { alex, set, run } = await start();
    for (const y of [0, 1, 2]) set('stone', { x: 0, y: GROUND + y, z: 3 });
    alex.put(0, 'stone', 1);
    alex.does.dropHeld(true);
    run(30);
    expect(alex.items()[0].z).toBeCloseTo(3 - 0.125, 6);
  });

  test('an item leaves a block by the nearest open side, and rises if there is none', async () => {
    const { alex, drop, set, run } = await start();
    drop('stone', 1, { ...aside, x: 8.8 });
    drop('dirt', 1, { x: -8.5, y: -64, z: 8.5 });
    run(20);
    set('stone', { x: 8, y: GROUND, z: 8 });
    run(60);
    const [pushed, risen] = alex.items();
    expect(pushed.x).toBeGreaterThan(9.125);
    expect([pushed.y, risen.y]).toEqual([GROUND, GROUND]);
  });

  test('an item rises through water, and rests at its surface', async () => {
    const { alex, drop, set, run } = await start();
    for (const y of [0, 1, 2]) set('water', { x: 8, y: GROUND + y, z: 8 });
    drop('stone', 1);
    run(300);
    expect(alex.items()[0].y).toBeCloseTo(GROUND + 2.7, 1);
    expect(litterOf(alex.player.world)[0].restsAt).toBeDefined();
  });

  test('an item goes after 6,000 ticks or far below the world, but waits while its chunk is not loaded', async () => {
    const { alex, drop, run, teleport, tick } = await start();
    drop('stone', 1);
    drop('dirt', 1, { ...aside, y: -70 });
    drop('sand', 1, { x: 5000.5, y: 0, z: 0.5 });
    run(5999);
    expect(alex.sees()).toEqual(['1 stone']);
    run(1);
    expect(alex.sees()).toEqual([]);
    await teleport(alex, { x: 5008, y: GROUND, z: 8 });
    await tick(10);
    expect(alex.sees()).toEqual(['1 sand']);
    expect(alex.items()[0].y).toBeGreaterThan(-10);
  });

  test('neighbours merge if they are alike and one slot holds both', async () => {
    const { alex, drop, run } = await start();
    for (const amount of [10, 5, 2]) drop('ender_pearl', amount);
    drop('stone', 1);
    drop('stone', 2, { ...aside, x: 9.1 });
    drop('stone', 4, { ...aside, x: 11 });
    drop('stone', 8, aside, { displayName: 'Other' });
    run(20);
    expect(alex.sees().sort()).toEqual(['15 ender_pearl', '2 ender_pearl', '3 stone', '4 stone', '8 stone']);
  });
});

test('a client knows of the items in its chunks, and of no others', async () => {
  const { alex, join, drop, teleport, tick, task } = await start();
  await task('world.create', { name: 'other' });
  drop('stone', 1);
  drop('dirt', 1, { ...aside, world: 'other' } as any);
  const late = await join('Late');
  await tick(3);
  expect([alex.sees(), late.sees()]).toEqual([['1 stone'], ['1 stone']]);
  for (const [to, seen] of [
    [{ x: 500 }, []],
    [{ x: 0 }, ['1 stone']],
    [{ world: 'other' }, ['1 dirt']],
  ] as const) {
    await teleport(late, { ...underfoot, ...to });
    await tick(10);
    expect(late.sees()).toEqual(seen);
  }

  // Alex has the chunks up to x = 63.
  await teleport(late, { world: 'world', x: 63.5, y: GROUND, z: 0.5, yaw: -90 });
  await tick(10);
  late.put(0, 'sand', 1);
  late.does.dropHeld(true);
  expect(alex.sees()).toContain('1 sand');
  await tick(5);
  expect([alex.sees(), late.sees().includes('1 sand')]).toEqual([['1 stone'], true]);
});

describe('picking up', () => {
  test('it waits for the delay, takes what fits, and is shown to those who see the player', async () => {
    const { alex, join, drop, run, listen, teleport, tick } = await start();
    const bea = await join('Bea');
    await teleport(bea, aside);
    await tick(3);
    const { heard } = listen('playerPickupItem', () => allow());
    for (let slot = 0; slot < 36; slot++) alex.put(slot, 'stone', slot === 20 ? 60 : 64);
    drop('stone', 10, underfoot);
    run(9);
    expect(heard).toEqual([]);
    run(30);
    expect(heard).toMatchObject([
      { playerName: 'Alex', itemType: 'minecraft:stone', amount: 4, item: { amount: 4 }, world: 'world', x: 0.5 },
    ]);
    expect([alex.carries(), bea.sees()]).toEqual([36 * 64, ['6 stone']]);
    expect(bea.got('collected')).toMatchObject([{ count: 4, collector: { name: 'Alex' } }]);
  });

  test('a spectator takes nothing and throws nothing', async () => {
    const { alex, drop, run, game, tick } = await start();
    game.runConsole('gamemode spectator Alex');
    await tick();
    alex.put(0, 'dirt', 1);
    alex.does.dropHeld(true);
    drop('stone', 1, underfoot);
    run(30);
    expect([alex.sees(), alex.carries()]).toEqual([['1 stone'], 1]);
  });

  test('a parked pickup keeps the item from other players, from merging and from expiring', async () => {
    const { alex, join, drop, run, listen } = await start();
    const bea = await join('Bea');
    const { heard, answer } = listen('playerPickupItem');
    drop('stone', 3, underfoot);
    run(20);
    const [held] = litterOf(alex.player.world);
    held.ageTicks = 5999;
    drop('stone', 4, underfoot);
    run(30);
    expect(heard.map(({ amount }) => amount)).toEqual([3, 4]);
    await answer();
    expect([alex.carries(), bea.carries(), bea.sees()]).toEqual([3, 0, ['4 stone']]);
  });

  test('a refused player waits 20 ticks, and another gets the item meanwhile', async () => {
    const { alex, join, drop, run, listen } = await start();
    const { heard } = listen('playerPickupItem', ({ playerName }) => (playerName === 'Alex' ? refuse() : allow()));
    drop('stone', 1, underfoot);
    run(69);
    expect(heard).toHaveLength(3);
    const bea = await join('Bea');
    run(1);
    expect([alex.carries(), bea.carries()]).toEqual([0, 1]);
  });

  test.each([
    ['leaves', ({ alex }) => alex.does.leave()],
    ['is teleported', ({ alex, teleport }) => teleport(alex, aside)],
    ['changes mode', ({ game }) => game.runConsole('gamemode creative Alex')],
    ['has no room left', ({ alex }) => Array.from({ length: 36 }, (_, slot) => alex.put(slot, 'dirt', 1))],
  ])('a parked pickup is overtaken if the player %s', async (_, change) => {
    const kit = await start();
    const { answer, outcomes } = kit.listen('playerPickupItem');
    kit.drop('stone', 1, underfoot);
    kit.run(10);
    await change(kit);
    await answer();
    expect(outcomes).toMatchObject([{ cancelled: true }]);
    expect(litterOf(kit.alex.player.world)).toMatchObject([{ isHeld: false }]);
  });
});

describe('throwing', () => {
  test('the stack stays in its slot until the verdict, and a refusal is corrected', async () => {
    const { alex, listen, run } = await start();
    const { heard, answer } = listen('playerDropItem');
    alex.put(0, 'stone', 5);
    run(1);
    alex.updates.length = 0;
    alex.does.dropHeld(true);
    alex.does.dropHeld(true);
    expect(heard).toMatchObject([{ playerName: 'Alex', itemType: 'minecraft:stone', amount: 5, x: 0.5, z: 0.5 }]);
    await answer(refuse());
    run(1);
    expect([alex.carries(), alex.sees()]).toEqual([5, []]);
    expect(alex.got('windowSlot')).toMatchObject([{ slot: 36, stack: { count: 5 } }]);
    await answer();
    expect([alex.carries(), alex.sees()]).toEqual([0, ['5 stone']]);
  });

  test('a slot that is refilled in the tick of a throw is sent, since the client has emptied it', async () => {
    const { alex, run } = await start();
    alex.put(0, 'stone', 5);
    run(1);
    alex.updates.length = 0;
    alex.does.dropHeld(true);
    alex.put(0, 'stone', 5);
    run(1);
    expect(alex.got('windowSlot')).toMatchObject([{ slot: 36, stack: { count: 5 } }]);
  });

  test('a parked throw is overtaken if the slot has changed', async () => {
    const { alex, listen } = await start();
    const { answer, outcomes } = listen('playerDropItem');
    alex.put(0, 'stone', 5);
    alex.does.dropHeld(true);
    alex.put(0, 'stone', 2);
    await answer();
    expect([outcomes[0].cancelled, alex.carries(), alex.sees()]).toEqual([true, 2, []]);
  });
});

describe('tasks and limits', () => {
  test('dropItem takes either form and splits, where spawnItem makes one entity', async () => {
    const { alex, task } = await start();
    task('world.dropItem', { ...aside, itemType: 'Ender Pearl', amount: 20 });
    task('world.dropItem', { ...aside, itemType: 'air', amount: 1 });
    const uuid = task('world.spawnItem', { ...aside, item: { type: 'stone', amount: 100 } });
    expect(alex.sees()).toEqual(['16 ender_pearl', '4 ender_pearl', '100 stone']);
    expect(litterOf(alex.player.world).at(-1).uuid).toBe(uuid);
    expect(() => task('world.dropItem', { ...aside, amount: 1 })).toThrow('"item" or "itemType" is needed');
    expect(() => task('world.spawnItem', { ...aside, item: { type: 'air', amount: 1 } })).toThrow('"item" must be');
  });

  test('a full chunk refuses throws and tasks, but takes what a full inventory is given', async () => {
    const { alex, drop, game, tick } = await start();
    for (let made = 0; made < MAX_PER_CHUNK; made++) drop('iron_sword', 1);
    expect(() => drop('stone', 1)).toThrow('Too many dropped items at 8.5, 8.5 in world');
    for (let slot = 0; slot < 36; slot++) alex.put(slot, 'dirt', 64);
    alex.does.dropHeld(true);
    game.runConsole('give Alex stone 200');
    await tick();
    expect([alex.carries(), alex.sees().slice(MAX_PER_CHUNK)]).toEqual([36 * 64, ['200 stone']]);
  });

  test('what is never refused ends at a ceiling, where the oldest item goes early', async () => {
    const { alex, drop, task } = await start({ settings: { gameMode: 'creative' } });
    expect(() => drop('stone', 2 ** 31)).toThrow('at most 2147483647');
    expect(() => task('world.spawnItem', { ...aside, item: { type: 'stone', amount: 2 ** 31 } })).toThrow('at most');
    drop('apple', 1);
    for (let slot = 0; slot < 36; slot++) alex.put(slot, 'iron_sword', 1);
    for (let made = 0; made < CEILING_PER_CHUNK + 5; made++) {
      alex.does.click({ windowId: 0, slot: 9, mode: 'clone', button: 2 });
      alex.does.closeWindow(0);
    }
    expect([alex.sees().length, alex.sees().includes('1 apple')]).toEqual([CEILING_PER_CHUNK, false]);
  });
});

describe('saving', () => {
  test('items are back after a restart, where they came to rest and with all that they had', async () => {
    const storage = storageInMemory();
    const first = await start({ storage });
    first.drop('stone', 3, { ...aside, y: -50 }, { displayName: 'Kept' });
    first.drop('dirt', 1, underfoot);
    first.task('world.spawnItem', { ...aside, item: { type: 'iron_sword', amount: 500 } });
    first.run(60);
    const describeAll = ({ alex }) =>
      alex.items().map(({ stack, ...place }) => [stack.type.name, stack.count, stack.components?.digest, place]);
    const before = describeAll(first).sort();
    await first.game.close();

    const second = await start({ storage });
    expect(describeAll(second).sort()).toEqual(before);
    expect([before.length, second.alex.carries()]).toEqual([2, 1]);
  });

  test('a world that is loaded again has each item once, and a deleted or temporary one leaves none', async () => {
    const storage = storageInMemory();
    const { alex, drop, task, teleport, tick } = await start({ storage });
    const seenIn = async (world) => {
      await teleport(alex, { ...underfoot, world });
      await tick(5);
      return alex.sees();
    };
    await task('world.create', { name: 'other' });
    drop('stone', 1, { ...aside, world: 'other' } as any);
    await task('world.unload', { world: 'other' });
    await task('world.load', { name: 'other' });
    expect(await seenIn('other')).toEqual(['1 stone']);

    drop('dirt', 1, { ...aside, world: 'other' } as any);
    await task('world.delete', { world: 'other' });
    await task('world.create', { name: 'other', temporary: true });
    expect(await seenIn('other')).toEqual([]);
    drop('sand', 1, { ...aside, world: 'other' } as any);
    await tick();
    expect(await storage.database.readEntities('other')).toEqual([]);
  });
});

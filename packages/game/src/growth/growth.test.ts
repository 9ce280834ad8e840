import { expect, test, vi } from 'vitest';
import { startSite } from '../building/site.testkit.ts';
import { allow, refuse } from '../game.testkit.ts';
import { Lighting } from '../light/index.ts';
import { randomFrom } from '../saving/kill.testkit.ts';
import { MAX_DRAWS_PER_VISIT } from './growth.ts';
import { RELIGHT_TICKS } from './light-line.ts';
import { MAX_PARKED, REST_TICKS } from './proposals.ts';

/** At this speed, every block has a random tick in each game tick. */
async function startFarm(speed = 4096, settings = {}) {
  const draw = randomFrom(1);
  const site = await startSite({ settings, random: () => draw(2 ** 30) / 2 ** 30 });
  await site.tick(5);
  const rule = (name, value) => site.task('world.setGameRule', { rule: name, value });
  rule('randomTickSpeed', speed);
  return {
    ...site,
    rule,
    plant(x, z, crop) {
      site.set(x, -61, z, 'farmland[moisture=7]');
      site.set(x, -60, z, crop);
    },
    cover(width, y, block) {
      for (let x = 0; x < width; x++) for (let z = 1; z <= width; z++) site.set(x, y, z, block);
    },
  };
}

test('crops ripen stage by stage through blockGrow, and stalks stop at three', async () => {
  const { plant, set, read, tick, listen } = await startFarm();
  const { heard } = listen('blockGrow', () => allow());
  set(4, -61, 4, 'water');
  const crops = ['wheat', 'carrots', 'potatoes', 'beetroots', 'nether_wart', 'sweet_berry_bush'];
  for (const [x, crop] of crops.entries()) plant(x + 1, 3, crop);
  set(1, -60, 8, 'sugar_cane');
  set(3, -60, 8, 'cactus');
  set(6, -60, 8, 'cactus');
  set(7, -59, 8, 'glass');
  await tick(250);
  expect(crops.map((_, x) => read(x + 1, -60, 3, 'age').at(-1)).join('')).toBe('777333');
  const stalk = (x) => [-59, -58, -57].map((y) => read(x, y, 8)).join(' ');
  expect([1, 3, 6].map(stalk)).toEqual(['sugar_cane sugar_cane air', 'cactus cactus air', 'air air air']);
  const wheat = heard.filter(({ block }) => block === 'minecraft:wheat');
  expect(wheat.map(({ becomes }) => becomes.state.age)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(wheat[0]).toMatchObject({ world: 'world', x: 1, y: -60, z: 3 });
});

test('a stem bears one fruit, and another once that is taken', async () => {
  const { plant, set, read, tick, listen } = await startFarm();
  const { heard } = listen('blockGrow', () => allow());
  plant(3, 3, 'melon_stem[age=7]');
  set(3, -61, 6, 'water');
  for (const [x, z] of [
    [2, 3],
    [3, 2],
    [3, 4],
  ])
    set(x, -61, z, 'stone');
  for (let crop = 0; crop < 2; crop++) {
    set(4, -60, 3, 'air');
    await tick(200);
    expect([read(3, -60, 3, 'facing'), read(4, -60, 3)]).toEqual(['attached_melon_stem east', 'melon']);
  }
  expect(heard[0]).toMatchObject({ x: 4, source: { x: 3, y: -60, z: 3 } });
});

test('a crop under a roof grows only by a lamp', async () => {
  const { plant, set, read, tick } = await startFarm();
  for (let x = 2; x <= 5; x++) for (let z = 2; z <= 4; z++) for (const y of [-61, -60, -59]) set(x, y, z, 'stone');
  plant(3, 3, 'wheat');
  await tick(100);
  expect(read(3, -60, 3, 'age')).toBe('wheat 0');
  set(4, -60, 3, 'torch');
  await tick(100);
  expect(read(3, -60, 3, 'age')).not.toBe('wheat 0');
});

test('grass spreads to open dirt, and dies under a block but not under glass', async () => {
  const { set, read, tick, listen } = await startFarm();
  const [spreads, fades] = ['blockSpread', 'blockFade'].map((type) => listen(type, () => allow()));
  set(2, -61, 2, 'dirt');
  const covers = ['stone', 'oak_slab', 'glass', 'oak_slab[type=top]', 'snow'];
  for (const [x, cover] of covers.entries()) set(x, -60, 6, cover);
  await tick(40);
  expect(covers.map((_, x) => read(x, -61, 6))).toEqual(['dirt', 'dirt', 'grass_block', 'grass_block', 'grass_block']);
  expect([read(2, -61, 2), read(2, -62, 2)]).toEqual(['grass_block', 'dirt']);
  expect(spreads.heard).toMatchObject([{ block: 'minecraft:dirt', x: 2, z: 2, source: { y: -61 } }]);
  expect(fades.heard.map(({ block }) => block)).toEqual(['minecraft:grass_block', 'minecraft:grass_block']);
});

test('ice and snow melt by a lamp, but not by the sun', async () => {
  const { set, read, tick } = await startFarm();
  set(3, -60, 3, 'glowstone');
  for (const x of [4, 12]) set(x, -61, 4, 'ice');
  for (const x of [6, 7]) set(x, -60, 3, 'snow');
  await tick(30);
  expect([read(4, -61, 4), read(12, -61, 4)]).toEqual(['water', 'ice']);
  expect([read(6, -60, 3), read(7, -60, 3)]).toEqual(['air', 'snow']);
});

test('farmland is wet within four blocks of water, and else dries, to dirt unless it is planted', async () => {
  const { set, plant, read, tick, listen } = await startFarm();
  listen('blockSpread', refuse);
  set(0, -61, 3, 'water');
  set(4, -61, 3, 'farmland');
  set(5, -61, 3, 'farmland[moisture=7]');
  plant(6, 3, 'wheat[age=7]');
  await tick(40);
  expect([4, 5, 6].map((x) => read(x, -61, 3, 'moisture').trim())).toEqual(['farmland 7', 'dirt', 'farmland 0']);
});

test('fire burns out, but not on netherrack or without its rule', async () => {
  const { set, read, tick, rule } = await startFarm();
  rule('doFireTick', false);
  set(5, -61, 3, 'netherrack');
  for (const x of [3, 5]) set(x, -60, 3, 'fire');
  await tick(5);
  expect(read(3, -60, 3)).toBe('fire');
  rule('doFireTick', true);
  await tick(5);
  expect([read(3, -60, 3), read(5, -60, 3)]).toEqual(['air', 'fire']);
});

test("the usual speed is vanilla's, 0 stops all, and chunks that nobody sees rest", async () => {
  const { cover, task, read, tick, rule, listen } = await startFarm(0);
  const { heard } = listen('blockFade', () => allow());
  await task('world.loadChunk', { x: 20, z: 0 });
  await task('world.setBlock', { x: 320, y: -60, z: 0, blockType: 'stone' });
  cover(30, -60, 'stone');
  await tick(30);
  expect(heard).toEqual([]);
  rule('randomTickSpeed', 3);
  await tick(200);
  // Of 900 blocks, each ticked with a chance of 3 in 4,096, 123 on average.
  expect(heard.length).toBeGreaterThan(100);
  expect(heard.length).toBeLessThan(146);
  rule('randomTickSpeed', 4096);
  await tick(20);
  expect(read(320, -61, 0)).toBe('grass_block');
});

test('a meadow draws no dice and is never written', async () => {
  const random = vi.fn(Math.random);
  const { alex, task, tick } = await startSite({ random });
  task('world.setGameRule', { rule: 'randomTickSpeed', value: 1_000_000 });
  await tick(10);
  random.mockClear();
  await tick(40);
  expect(random).not.toHaveBeenCalled();
  expect(alex.player.world.chunks.all().every(({ isFresh }) => isFresh)).toBe(true);
});

test('at any speed, a tick makes a bounded number of changes and seldom lights a chunk', async () => {
  const { cover, set, tick, listen } = await startFarm(2 ** 31 - 1);
  const { heard } = listen('blockFade', () => allow());
  cover(30, -60, 'stone');
  await tick(2);
  expect(heard.length).toBeGreaterThan(0);
  expect(heard.length).toBeLessThanOrEqual(3 * MAX_DRAWS_PER_VISIT);

  cover(30, -59, 'snow');
  const of = vi.spyOn(Lighting.prototype, 'of');
  for (let done = 0; done < 40; done++) {
    set(8, -50, 8, done % 2 ? 'glass' : 'air');
    await tick();
  }
  const lights = new Set(of.mock.results.map(({ value }) => value)).size;
  of.mockRestore();
  expect(lights).toBeGreaterThan(0);
  expect(lights).toBeLessThanOrEqual(40 / RELIGHT_TICKS);
});

test('a cancelled change is not made, nor soon asked again', async () => {
  const { set, read, tick, listen } = await startFarm();
  const { heard } = listen('blockFade', refuse);
  set(3, -60, 3, 'stone');
  await tick(REST_TICKS);
  expect([read(3, -61, 3), heard.length]).toEqual(['grass_block', 2]);
});

test('a slow plugin is asked a bounded number of times, and a write meanwhile overtakes the change', async () => {
  const { cover, set, read, tick, listen } = await startFarm();
  const { heard, outcomes, answer } = listen('blockFade');
  cover(12, -60, 'stone');
  await tick(20);
  expect(heard).toHaveLength(MAX_PARKED);
  const [first, second] = heard;
  set(first.x, -61, first.z, 'gold_block');
  await answer();
  await answer();
  expect([first, second].map(({ x, z }) => read(x, -61, z))).toEqual(['gold_block', 'dirt']);
  expect(outcomes.map(({ cancelled }) => cancelled)).toEqual([true, false]);
  await tick(5);
  expect(heard).toHaveLength(MAX_PARKED + 2);
});

test('a hoe tills through blockPlace and wears, and seeds go only into farmland', async () => {
  const { alex, read, listen, task } = await startFarm(0, { gameMode: 'survival' });
  const { heard } = listen('blockPlace', ({ x }) => (x === 3 ? refuse() : allow()));
  alex.give('iron_hoe');
  for (const x of [2, 3]) alex.click(x, -61, 0);
  expect([read(2, -61, 0), read(3, -61, 0)]).toEqual(['farmland', 'grass_block']);
  expect(heard[0]).toMatchObject({ block: 'minecraft:farmland', y: -61, replaced: { type: 'minecraft:grass_block' } });
  expect(task('inventory.getItem', { uuid: alex.uuid, slot: 0 }).meta.damage).toBe(1);
  for (const item of ['wheat_seeds', 'carrot', 'potato']) alex.put(item, 1, 1);
  expect([read(1, -60, 1), alex.slot()]).toEqual(['air', '1 potato']);
  alex.put('carrot', 2, 0);
  expect([read(2, -60, 0), alex.slot()]).toEqual(['carrots', undefined]);
});

test('bone meal grows a crop through blockGrow, and is spent only if it does', async () => {
  const { alex, plant, set, read, listen } = await startFarm(0, { gameMode: 'survival' });
  const { answer } = listen('blockGrow');
  plant(2, 0, 'wheat[age=5]');
  alex.give('bone_meal', 5);
  const seen = [];
  for (const meanwhile of [() => refuse(), () => set(2, -60, 0, 'wheat[age=6]'), () => allow()]) {
    alex.click(2, -60, 0);
    await answer(meanwhile());
    seen.push(`${read(2, -60, 0, 'age')}, ${alex.slot()}`);
  }
  alex.click(2, -60, 0);
  expect(seen).toEqual(['wheat 5, 5 bone_meal', 'wheat 6, 5 bone_meal', 'wheat 7, 4 bone_meal']);
  expect([alex.slot(), alex.got('fertilized').length]).toEqual(['4 bone_meal', 1]);
});

test.each([{ gameMode: 'adventure' }, { spawnProtection: 8 }])('with %o nothing is tilled or fed', async (settings) => {
  const { alex, plant, read } = await startFarm(0, settings);
  plant(2, 0, 'wheat');
  alex.put('iron_hoe', 1, 1);
  alex.give('bone_meal');
  alex.click(2, -60, 0);
  expect([read(1, -61, 1), read(2, -60, 0, 'age')]).toEqual(['grass_block', 'wheat 0']);
});

import { blockEntityFrom, blockEntityNbt, listTag, tag } from '@yeow/storage';
import { expect, test } from 'vitest';
import { entityAt, setEntity } from '../building/blocks.ts';
import { litterOf } from '../drops/drops.testkit.ts';
import { refuse } from '../game.testkit.ts';
import { item, CHEST as OVEN, startWindows } from '../inventories/inventories.testkit.ts';
import { killableDisk } from '../saving/kill.testkit.ts';
import { MAX_CHANGES_PER_TICK } from './ovens.ts';

async function withOven(type, slots = {}) {
  const kit = await startWindows({ random: () => 0.5 });
  const alex = kit.join('Alex');
  kit.place(type);
  kit.put(OVEN, slots);
  const { world } = alex.player;
  return {
    ...kit,
    alex,
    world,
    /** Faster than ticks. */
    steps(count) {
      for (let done = 0; done < count; done++) kit.game.step();
    },
    isLit: (at = OVEN) => kit.task('world.getBlock', at).state.lit,
    orbPoints: () => [...world.figures.inChunkOf(OVEN)].reduce((sum, { looks }) => sum + looks.experience, 0),
  };
}

test('a furnace burns its fuel, shows its progress, and pays whoever takes from it', async () => {
  const { alex, put, steps, isLit, contents, orbPoints } = await withOven('furnace');
  put(alex.address, { 0: '3 raw_iron', 1: '1 oak_planks', 2: '1 egg' });
  alex.use(OVEN);
  for (const slot of [30, 31, 32]) alex.press(slot, 'quickMove');
  expect(alex.sees()).toEqual({ 0: '3 raw_iron', 1: '1 oak_planks', 3: '1 egg' });
  steps(199);
  expect([alex.sees(), isLit()]).toEqual([{ 0: '3 raw_iron', 3: '1 egg' }, true]);
  const gauges = Object.fromEntries(alex.got('windowGauge').map(({ gauge, value }) => [gauge, value]));
  expect(gauges).toEqual({ 0: 102, 1: 300, 2: 199, 3: 200 });
  steps(1);
  expect(contents(OVEN)).toEqual({ 0: '2 raw_iron', 2: '1 iron_ingot' });
  steps(400);
  expect([contents(OVEN), isLit(), orbPoints()]).toEqual([{ 0: '2 raw_iron', 2: '1 iron_ingot' }, false, 0]);
  alex.press(2, 'quickMove');
  expect([alex.sees()[38], orbPoints()]).toEqual(['1 iron_ingot', 1]);
});

test('a player can put nothing in the output, and only fuel or one bucket under it', async () => {
  const { alex, put } = await withOven('smoker');
  put(alex.address, { 0: '2 bucket', 1: '2 beef' });
  alex.use(OVEN);
  for (const slot of [31, 1, 2, 31, 30, 2, 1, 30]) alex.press(slot);
  expect(alex.sees()).toEqual({ 1: '1 bucket', 30: '1 bucket', 31: '2 beef' });
});

// biome-ignore format: a table
test.each([
  ['twice as fast on half the fuel', 'blast_furnace', { 0: '9 raw_gold', 1: '1 coal' }, 900, { 0: '1 raw_gold', 2: '8 gold_ingot' }],
  ['nothing of another kind', 'smoker', { 0: '1 raw_gold', 1: '1 coal' }, 200, { 0: '1 raw_gold', 1: '1 coal' }],
  ['until the output is full', 'smoker', { 0: '3 cod', 1: '9 stick', 2: '63 cooked_cod' }, 300, { 0: '2 cod', 1: '7 stick', 2: '64 cooked_cod' }],
  ['a sponge into the bucket of its lava', 'furnace', { 0: '1 wet_sponge', 1: '1 lava_bucket' }, 200, { 1: '1 water_bucket', 2: '1 sponge' }],
])('cooks %s', async (_, type, slots, ticks, expected) => {
  const { steps, contents } = await withOven(type, slots);
  steps(ticks);
  expect(contents(OVEN)).toEqual(expected);
});

test("another input starts afresh, and a plugin's recipe wakes a furnace that had none", async () => {
  const { steps, contents, put, task } = await withOven('furnace', { 0: '1 sand', 1: '2 stick' });
  steps(90);
  put(OVEN, { 0: '1 clay' });
  steps(190);
  put(OVEN, { 0: '1 egg', 1: '1 stick' });
  steps(5);
  expect(contents(OVEN)).toEqual({ 0: '1 egg', 1: '1 stick' });
  task('recipe.add', {
    type: 'furnace',
    key: 'a',
    input: 'egg',
    result: item('2 bone'),
    experience: 0,
    cookingTime: 7,
  });
  steps(7);
  expect(contents(OVEN)).toEqual({ 2: '2 bone' });
});

test('a broken furnace pays out what it has earned', async () => {
  const { alex, steps, task, orbPoints } = await withOven('blast_furnace', { 0: '2 raw_gold', 1: '1 coal' });
  steps(200);
  task('player.setGamemode', { ...alex.address, value: 'creative' });
  alex.dig(OVEN.x, OVEN.y, OVEN.z);
  steps(1);
  expect(orbPoints()).toBe(2);
});

test('a furnace of 1.21.1 carries on when its chunk is loaded, lets that go again, and keeps its format', async () => {
  const { world, task, place, tick, steps, contents, isLit } = await withOven('air');
  const [far, chunk] = [
    { x: 500, y: -60, z: 0 },
    { x: 31, z: 0 },
  ];
  await place('furnace', far, { lit: true });
  const Items = listTag('compound', [{ Slot: tag('byte', 0), id: tag('string', 'sand'), count: tag('int', 2) }]);
  const timers = { BurnTime: tag('short', 900), CookTime: tag('short', 190) };
  setEntity(world, far, blockEntityFrom({ id: tag('string', 'furnace'), Items, ...timers }, 3955));
  expect(await task('world.unloadChunk', chunk)).toBe(true);
  await task('world.getChunkAt', chunk);
  steps(10);
  expect([contents(far), isLit(far)]).toEqual([{ 0: '1 sand', 2: '1 glass' }, true]);
  const saved = blockEntityNbt(entityAt(world, far), 3955);
  expect([saved.BurnTime.value, saved.lit_time_remaining, saved.RecipesUsed.value]).toEqual([
    890,
    undefined,
    { 'minecraft:glass': tag('int', 1) },
  ]);
  for (let ticks = 0; ticks < 600 && world.chunks.peek(31, 0); ticks++) await tick();
  expect(world.chunks.peek(31, 0)).toBe(undefined);
});

test('only so many ovens finish in one tick, and the rest come first in the next', async () => {
  const { task, place, put, steps, contents } = await withOven('air');
  task('recipe.add', { type: 'smoker', key: 'a', input: 'egg', result: item('1 bone'), experience: 0, cookingTime: 1 });
  const spots = Array.from({ length: MAX_CHANGES_PER_TICK + 6 }, (_, y) => ({ x: 5, y, z: 5 }));
  for (const spot of spots) {
    place('smoker', spot);
    put(spot, { 0: '9 egg', 1: '1 stick' });
  }
  const doneAfterStep = () => {
    steps(1);
    return spots.filter((spot) => contents(spot)[2]).length;
  };
  expect([doneAfterStep(), doneAfterStep()]).toEqual([MAX_CHANGES_PER_TICK, spots.length]);
});

test.each([
  ['an explosion spills it', ({ task }) => task('world.createExplosion', { ...OVEN, power: 6, breakBlocks: true }), 3],
  ['a plugin replaces it', ({ place }) => place('stone'), 0],
])('a furnace cooks no more once %s', async (_, end, stacks) => {
  const kit = await withOven('blast_furnace', { 0: '3 raw_gold', 1: '2 coal' });
  kit.steps(150);
  await end(kit);
  kit.steps(200);
  const spilled = litterOf(kit.world).filter(({ stack }) => /gold|coal/.test(stack.type.name));
  expect([spilled.length, kit.isLit()]).toEqual([stacks, undefined]);
});

test('a furnace carries on after a kill, with nobody near', async () => {
  const disk = killableDisk();
  const far = { x: 500, y: -60, z: 0 };
  const before = await startWindows({ storage: disk.storage });
  await before.place('smoker', far);
  before.put(far, { 0: '2 beef', 1: '1 coal' });
  for (let ticks = 0; ticks < 120; ticks++) before.game.step();
  before.game.flush();
  await disk.storage.database.committed();
  const { task, game, contents } = await startWindows({ storage: (await disk.afterKill()).storage });
  await task('world.getChunkAt', { x: 31, z: 0 });
  for (let ticks = 0; ticks < 100; ticks++) game.step();
  expect([contents(far), task('world.getBlock', far).state.lit]).toEqual([{ 2: '2 cooked_beef' }, true]);
});

test('a campfire takes four foods by click, and drops them cooked while it is lit', async () => {
  const { alex, world, put, place, steps, contents, listen } = await withOven('campfire');
  put(alex.address, { 0: '6 potato' });
  const guard = listen('playerInteract', refuse);
  alex.use(OVEN);
  guard.subscription[Symbol.dispose]();
  expect(contents(OVEN)).toEqual({});
  alex.use(OVEN);
  steps(100);
  for (let click = 0; click < 4; click++) alex.use(OVEN);
  expect([contents(alex.address), Object.keys(contents(OVEN)).length]).toEqual([{ 0: '2 potato' }, 4]);
  steps(500);
  const dropped = () => litterOf(world).map(({ stack }) => stack.type.name);
  expect([dropped(), contents(OVEN)[0]]).toEqual([['baked_potato'], undefined]);
  place('campfire', OVEN, { lit: false });
  steps(200);
  place('campfire', OVEN, { lit: true });
  steps(499);
  expect(Object.keys(contents(OVEN))).toEqual(['1', '2', '3']);
  steps(1);
  expect(contents(OVEN)).toEqual({});
});

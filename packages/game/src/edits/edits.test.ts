import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../game.testkit.ts';

async function withEdits() {
  const kit = await startGame();
  /** Ticks until a task's result is there, and counts the ticks. */
  const finish = async (result) => {
    let isOver = !(result instanceof Promise);
    const over = () => {
      isOver = true;
    };
    Promise.resolve(result).then(over, over);
    let ticks = 0;
    for (; !isOver; ticks++) await kit.tick();
    return { result: await result, ticks };
  };
  return { ...kit, finish, run: async (type, params) => (await finish(kit.task(type, params))).result };
}

const at = (x, y, z) => ({ x, y, z });

test('a million blocks take several ticks, and a small fill beside them does not wait', async () => {
  const { task, finish, blockAt } = await withEdits();
  const large = task('world.fill', { from: at(1099, 99, 99), to: at(1000, 0, 0), blockType: 'stone' });
  const small = await finish(task('world.fill', { from: at(0, 0, 0), to: at(1, 1, 1), blockType: 'glass' }));
  expect(small).toEqual({ result: 8, ticks: 1 });
  const { result, ticks } = await finish(large);
  expect(result).toBe(1_000_000);
  expect(ticks).toBeGreaterThan(5);
  expect([blockAt(1099, 99, 99), blockAt(1100, 99, 99), blockAt(1000, -1, 0)]).toEqual(['stone', 'air', 'air']);
});

test('a fill counts what it changes, and can keep to some types', async () => {
  const { run } = await withEdits();
  const box = { from: at(-1, -62, -1), to: at(1, -60, 1) };
  expect(await run('world.fill', { ...box, blockType: 'dirt' })).toBe(18);
  expect(
    await run('world.fill', { ...box, from: at(-1, -64, -1), blockType: 'sand', replace: ['Bedrock', 'air'] }),
  ).toBe(9);
});

test('a region that is read and written elsewhere is the same block for block', async () => {
  const { task, run } = await withEdits();
  const point = fc.record({
    x: fc.integer({ min: -20, max: 4 }),
    y: fc.integer({ min: -3, max: 2 }),
    z: fc.integer({ min: 13, max: 18 }),
  });
  const write = fc.tuple(point, fc.constantFrom('stone', 'glass', 'oak_log', 'air'));
  const property = fc.asyncProperty(
    point,
    point,
    fc.array(write, { minLength: 50, maxLength: 50 }),
    async (from, to, writes) => {
      for (const [position, blockType] of writes) task('world.setBlock', { ...position, blockType });
      const region = await run('world.readRegion', { from, to });
      await run('world.writeRegion', { ...region, at: at(-9, 100, -3) });
      const min = at(...['x', 'y', 'z'].map((axis) => Math.min(from[axis], to[axis])));
      for (let x = 0; x < region.width; x++) {
        for (let y = 0; y < region.height; y++) {
          for (let z = 0; z < region.length; z++) {
            const { type } = task('world.getBlock', at(min.x + x, min.y + y, min.z + z));
            expect(task('world.getBlock', at(x - 9, y + 100, z - 3)).type).toBe(type);
          }
        }
      }
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 20 });
});

const one = {
  at: at(0, 0, 0),
  width: 1,
  height: 1,
  length: 1,
  palette: 'oak_sign[rotation=3]',
  data: 'AAA=',
  blockEntities: '',
};

test.each([
  ['world.fill', { from: at(0, 0, 0), to: at(0, 320, 0), blockType: 'stone' }, '"y" must be from -64 to 319, not 320'],
  ['world.fill', { from: at(0, 0, 0), to: at(999, 99, 999), blockType: 'stone' }, 'the most is 16777216'],
  ['world.fill', { from: at(0, 0, 0), to: at(999_999, 0, 0), blockType: 'stone' }, 'touches 62500 chunks'],
  ['world.readRegion', { from: at(0, 0, 0), to: at(199, 99, 199) }, 'the most is 1048576'],
  ['world.writeRegion', { ...one, width: 2 }, '"data" has 1 blocks, not 2 by 1 by 1'],
  ['world.writeRegion', { ...one, data: 'AQA=' }, 'entry 1 of a palette of 1'],
  ['world.writeRegion', { ...one, blockEntities: '0:4671:bm9wZQ==' }, 'block 0 that is not what'],
  ['world.writeRegion', { ...one, blockEntities: '1:4671:' }, 'block 1, which has no entity'],
  ['world.writeRegion', { ...one, palette: 'oak_sign[rotation]' }, '"rotation" of minecraft:oak_sign must be one of'],
  ['world.paste', { at: at(0, 0, 0), schematic: 'bm9wZQ==' }, 'schematic'],
])('%s with %j is refused, and writes nothing', async (type, params, message) => {
  const { run, blockAt } = await withEdits();
  await expect(run(type, params)).rejects.toThrow(message);
  expect(blockAt(0, 0, 0)).toBe('air');
});

test('an edit fails when its world is unloaded, and save-all waits for one', async () => {
  const { game, task, finish, logged, tick } = await withEdits();
  await task('world.create', { name: 'arena' });
  const box = { from: at(0, 0, 0), to: at(99, 99, 99), blockType: 'stone' };
  const doomed = finish(task('world.fill', { ...box, world: 'arena' }));
  task('world.unload', { world: 'arena' });
  await expect(doomed).rejects.toThrow('arena was unloaded before the edit was complete');

  const filling = task('world.fill', box);
  game.runConsole('save-all');
  await tick(3);
  expect(logged.info).not.toContain('Saved the game');
  await finish(filling);
  await expect.poll(() => logged.info).toContain('Saved the game');
});

test('writing a region back where it was read changes nothing, block entities included', async () => {
  const { run } = await withEdits();
  expect(await run('world.writeRegion', { ...one, blockEntities: '0:4671:CgAAAA==' })).toBe(1);
  const region = await run('world.readRegion', { from: one.at, to: one.at });
  expect(region).toMatchObject({
    palette: 'minecraft:oak_sign[rotation=3,waterlogged=false]',
    blockEntities: '0:4671:CgAAAA==',
  });
  expect(await run('world.writeRegion', { ...region, at: one.at })).toBe(0);
});

test("a plugin's edits and its hold on chunks end with it", async () => {
  const { game, task, finish, tick, blockAt } = await withEdits();
  const [caller, other] = ['test', 'other'].map((name) => ({ name, isGone: false }));
  const { 'world.fill': fill, 'world.loadChunk': load } = game.host.tasks;
  await Promise.all(
    [
      [50, caller],
      [51, caller],
      [51, other],
    ].map(([x, by]) => load({ world: 'world', x, z: 0 }, by)),
  );
  const filling = fill({ world: 'world', from: at(0, 0, 0), to: at(47, 319, 47), blockType: 'stone' }, caller);
  await tick();
  caller.isGone = true;
  await expect(finish(filling)).rejects.toThrow('unloaded');
  expect([blockAt(0, 0, 0), blockAt(47, 319, 47)]).toEqual(['stone', 'air']);
  await tick(130);
  expect([50, 51].map((x) => task('world.isChunkLoaded', { x, z: 0 }))).toEqual([false, true]);
});

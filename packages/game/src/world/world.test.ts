import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { settle, startGame } from '../game.testkit.ts';

describe('blocks', () => {
  test('a new world is flat', async () => {
    const { game, task } = await startGame({ terrain: undefined });
    const column = [-65, -64, -63, -62, -61, -60, 320].map((y) => task('world.getBlock', { x: -30e6, y, z: 30e6 }));
    const names = (await Promise.all(column)).map(({ type }) => type.replace('minecraft:', ''));
    expect(names).toEqual(['void_air', 'bedrock', 'dirt', 'dirt', 'grass_block', 'air', 'void_air']);
    await game.close();
  });

  test('a state takes any spelling, and reads back whole and typed', async () => {
    const { task } = await startGame();
    const at = { x: -1, y: 319, z: 1 };
    task('world.setBlock', { ...at, blockType: 'Oak Leaves', state: { distance: '3', persistent: 'TRUE' } });
    expect(task('world.getBlock', at)).toEqual({
      ...at,
      world: 'world',
      type: 'minecraft:oak_leaves',
      state: { distance: 3, persistent: true, waterlogged: false },
    });
  });

  test('every state of the game can be written and read, all in the same section', async () => {
    const { game, task } = await startGame();
    const seen = new Set();
    for (const type of game.materials.blocks) {
      for (let id = type.firstState; id <= type.lastState; id++) {
        const at = { x: id & 15, z: (id >> 4) & 15, y: (id >> 8) & 15 };
        task('world.setBlock', { ...at, blockType: type.key, state: type.describe(id) });
        const block = task('world.getBlock', at);
        seen.add(block.type + JSON.stringify(block.state));
      }
    }
    expect(seen.size).toBe(29_671);
  });

  test.each([
    [{ blockType: 'cheese' }, 'Unknown block type: cheese'],
    [{ blockType: 'stick' }, 'Unknown block type: stick'],
    [{ state: { lit: true } }, 'minecraft:oak_log has no property "lit". It has: axis'],
    [{ state: { axis: 'w' } }, '"axis" of minecraft:oak_log must be one of x, y, z, not w'],
    [{ y: 320 }, '"y" must be from -64 to 319, not 320'],
    [{ world: 'moon' }, 'World not found: moon'],
  ])('writing with %o is refused', async (wrong, message) => {
    const { task } = await startGame();
    expect(() => task('world.setBlock', { x: 999, y: 0, z: 0, blockType: 'oak_log', ...wrong })).toThrow(message);
  });

  test('the highest block is one that stops motion or holds a fluid', async () => {
    const { task } = await startGame();
    const heightAfter = (y, blockType, state?) => {
      task('world.setBlock', { x: 0, y, z: 0, blockType, state });
      return task('world.getHighestBlockY', { x: 0, z: 0 });
    };
    expect([-61, -62, -63, -64].map((y) => heightAfter(y, 'air'))).toEqual([-62, -63, -64, -65]);
    expect([heightAfter(5, 'water'), heightAfter(9, 'oak_sign')]).toEqual([5, 5]);
    expect(heightAfter(9, 'oak_sign', { waterlogged: true })).toBe(9);
    expect(await task('world.getHighestBlockY', { x: 999, z: 0 })).toBe(-61);
  });

  test('reads, and what a viewer is told, agree with the writes', async () => {
    const near = fc.integer({ min: -3, max: 2 });
    const write = fc.record({ x: near, y: near, z: near, blockType: fc.constantFrom('air', 'stone', 'glass') });
    const property = fc.asyncProperty(fc.array(fc.array(write, { maxLength: 200, size: 'max' })), async (ticks) => {
      const { game, task, join, blockAt } = await startGame();
      const written = new Map();
      const told = new Map();
      join('Alex').send = ({ kind, chunk, index, cells }) => {
        if (kind !== 'sectionChanged') return;
        expect(new Set(cells).size).toBe(cells.length);
        for (const cell of cells) {
          const place = [chunk.x * 16 + (cell & 15), index * 16 - 64 + (cell >> 8), chunk.z * 16 + ((cell >> 4) & 15)];
          told.set(`${place}`, game.materials.typeOf(chunk.sections[index].get(cell)).name);
        }
      };
      for (const writes of ticks) {
        for (const params of writes) {
          task('world.setBlock', params);
          written.set(`${[params.x, params.y, params.z]}`, params.blockType);
        }
        game.flush();
      }
      for (const [place, name] of written) {
        expect([blockAt(...place.split(',').map(Number)), told.get(place) ?? 'air']).toEqual([name, name]);
      }
    });
    await fc.assert(property, { seed: 20, numRuns: 20 });
  });

  test('more changes than one flush takes go out over the next ones', async () => {
    const { game, task, join } = await startGame();
    const alex = join('Alex');
    for (let y = 0; y < 320; y += 16) {
      for (let x = -16; x < 32; x++) {
        for (let z = -16; z < 32; z++) task('world.setBlock', { x, y, z, blockType: 'stone' });
      }
    }
    const sections = [1, 2, 3, 4, 5].map(() => game.flush() ?? alex.got('sectionChanged').length);
    expect(sections).toEqual([47, 94, 141, 180, 180]);
  });
});

describe('chunks', () => {
  test('tasks on a missing chunk wait for it, and keep their order', async () => {
    const { task, generated } = await startGame();
    const at = { x: 999, y: 0, z: 0 };
    const results = ['stone', 'glass'].flatMap((blockType) => [
      task('world.setBlock', { ...at, blockType }),
      task('world.getBlock', at).then(({ type }) => type),
    ]);
    expect(await Promise.all(results)).toEqual([undefined, 'minecraft:stone', undefined, 'minecraft:glass']);
    expect(generated.filter((chunk) => chunk === '62,0')).toHaveLength(1);
  });

  test('one is unloaded if it is unseen and away from the spawn, and comes back with its changes', async () => {
    const { task, join, tick } = await startGame();
    const isLoaded = (x) => task('world.isChunkLoaded', { x: x >> 4, z: 0 });
    await task('world.setBlock', { x: 1000, y: 0, z: 0, blockType: 'stone' });
    await task('world.getBlock', { x: 2000, y: 0, z: 0 });
    const alex = join('Alex');
    await tick(10);
    alex.walk(3000);
    await tick(90);
    expect([0, 50, 1000, 2000, 3000].map(isLoaded)).toEqual([true, false, false, false, true]);
    expect((await task('world.getBlock', { x: 1000, y: 0, z: 0 })).type).toBe('minecraft:stone');
  });

  test('a failure to generate fails the waiting tasks, is logged once, and is tried again', async () => {
    let broken = false;
    const generate = async () => (broken ? Promise.reject(new Error('no terrain')) : Array(24).fill(1));
    const { task, logged } = await startGame({ terrain: { generate } });
    broken = true;
    for (const x of [100, 200]) await expect(task('world.getBlock', { x, y: 0, z: 0 })).rejects.toThrow('no terrain');
    await settle();
    expect(logged.error.splice(0)).toHaveLength(1);
    broken = false;
    expect((await task('world.getBlock', { x: 100, y: 0, z: 0 })).type).toBe('minecraft:stone');
  });
});

test('time passes, wraps, and reaches clients when set and once a second', async () => {
  const { task, join, tick } = await startGame();
  const alex = join('Alex');
  task('world.setTime', { value: -5 });
  expect(task('world.getTime')).toBe(23_995);
  await tick(21);
  expect(alex.got('time').map(({ timeOfDay }) => timeOfDay)).toEqual([0, 23_996, 15]);
});

test('the world goes by its level name', async () => {
  const { task, join } = await startGame({ settings: { levelName: 'Lobby' } });
  const { uuid } = join('Alex');
  expect(['lobby', 'world'].map((name) => task('world.get', { name }))).toEqual([{ name: 'Lobby' }, null]);
  expect(task('world.getAll')).toEqual([{ name: 'Lobby' }]);
  expect(task('world.snap', { world: 'Lobby' })).toEqual({
    name: 'Lobby',
    time: 0,
    minY: -64,
    maxY: 319,
    spawnLocation: { x: 0.5, y: -60, z: 0.5, yaw: 0, pitch: 0, world: 'Lobby' },
    players: [uuid],
  });
});

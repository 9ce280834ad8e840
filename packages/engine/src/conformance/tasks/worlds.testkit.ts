import { expect, vi } from 'vitest';
import { SPOT } from '../scene.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

const inArena = { ...SPOT, world: 'arena' };
const arena = { world: 'arena' };

export default {
  async 'world.create world.get world.getAll'({ task }) {
    expect(task('world.get', { name: 'arena' })).toBe(null);
    expect(await task('world.create', { name: 'arena' })).toEqual({ name: 'arena' });
    expect(task('world.get', { name: 'arena' })).toEqual({ name: 'arena' });
    expect(task('world.getAll')).toEqual([{ name: 'world' }, { name: 'arena' }]);
  },
  async 'world.getSeed world.getSeedText world.getEnvironment world.getWorldType'({ task }) {
    await task('world.create', { name: 'arena', seed: '42', environment: 'the_end', terrain: 'void' });
    const facts = ['Seed', 'SeedText', 'Environment', 'WorldType'].map((name) => task(`world.get${name}`, arena));
    expect(facts).toEqual([42, '42', 'THE_END', 'FLAT']);
  },
  'world.getPlayers world.snap'({ task, alex: { uuid } }) {
    expect(task('world.getPlayers')).toEqual([uuid]);
    expect(task('world.snap')).toMatchObject({ name: 'world', minY: -64, maxY: 319, players: [uuid] });
  },
  async 'world.copy world.unload world.load world.delete'({ task, put, blockAt }) {
    put('gold_block');
    await task('world.copy', { name: 'arena', temporary: false });
    await task('world.unload', arena);
    expect(task('world.get', { name: 'arena' })).toBe(null);
    expect(await task('world.load', { name: 'arena' })).toEqual({ name: 'arena' });
    expect(blockAt(inArena)).toBe('gold_block');
    await task('world.delete', arena);
    expect(await task('world.load', { name: 'arena' })).toBe(null);
  },
  async 'world.save'({ task, put, storage }) {
    const create = vi.spyOn(storage.shelf, 'create');
    await task('world.create', { name: 'arena' });
    const { chunks } = await create.mock.results[0].value;
    put('gold_block', inArena);
    expect(await chunks.has(0, 0)).toBe(false);
    await task('world.save', arena);
    expect(await chunks.has(0, 0)).toBe(true);
  },
  async 'world.loadChunk world.unloadChunk world.isChunkLoaded world.isChunkGenerated'({ task, put }) {
    const chunk = { x: 40, z: 40 };
    const state = async () => [task('world.isChunkLoaded', chunk), await task('world.isChunkGenerated', chunk)];
    expect(await state()).toEqual([false, false]);
    expect([await task('world.loadChunk', chunk), await state()]).toEqual([true, [true, true]]);
    put('stone', { x: 640, y: -60, z: 640 });
    expect([await task('world.unloadChunk', chunk), await state()]).toEqual([true, [false, true]]);
  },
  async 'world.getChunkAt'({ task }) {
    const chunk = { x: 40, z: -40 };
    expect(await task('world.getChunkAt', chunk)).toEqual({ ...chunk, world: 'world' });
    expect(task('world.isChunkLoaded', chunk)).toBe(true);
  },
  'chunk.getSnapshot chunk.getTopSnapshot server.getBlocks'({ task, put }) {
    put('gold_block');
    const blocks = task('server.getBlocks');
    const at = (base64, index) => Buffer.from(base64, 'base64').readInt16LE(2 * index);
    const { data, minY, height } = task('chunk.getSnapshot', { x: 0, z: 0 });
    expect([minY, height, blocks[at(data, (4 * 16 + 2) * 16)]]).toEqual([-64, 384, 'minecraft:gold_block']);
    const top = task('chunk.getTopSnapshot', { x: 0, z: 0, withHeight: true });
    expect([blocks[at(top.data, 32)], at(top.height, 32), at(top.height, 0)]).toEqual([
      'minecraft:gold_block',
      -60,
      -61,
    ]);
  },
} satisfies TaskCases;

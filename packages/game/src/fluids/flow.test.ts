import { expect, test } from 'vitest';
import { startSite } from '../building/site.testkit.ts';
import { allow, refuse } from '../game.testkit.ts';
import { MAX_PARKED_FLOWS } from './fluids.ts';
import { MAX_WAKES } from './wakes.ts';

async function start() {
  const site = await startSite();
  const { task, read } = site;
  await site.tick(5);
  const letters = { air: '.', obsidian: 'O', cobblestone: 'C', stone: 'S' };
  return {
    ...site,
    /** The levels along x from 0 to 9, with `f` for a fall. */
    row: (y = -60, z = 8) =>
      Array.from({ length: 10 }, (_, x) => {
        const [name, level] = read(x, y, z, 'level').split(' ');
        return letters[name] ?? (Number(level) >= 8 ? 'f' : level || '#');
      }).join(''),
    fill: ([x1, y1, z1], [x2, y2, z2], blockType) =>
      task('world.fill', { from: { x: x1, y: y1, z: z1 }, to: { x: x2, y: y2, z: z2 }, blockType }),
  };
}

test('water spreads a block in 5 ticks, 7 blocks far, and dries up without its source', async () => {
  const { set, tick, row, read, alex } = await start();
  set(0, -60, 8, 'water');
  await tick(4);
  expect(row()).toBe('0.........');
  await tick(1);
  expect(row()).toBe('01........');
  await tick(45);
  expect([row(), read(-3, -60, 12, 'level'), alex.player.world.wakes.count]).toEqual(['01234567..', 'water 7', 0]);
  set(0, -60, 8, 'air');
  await tick(80);
  expect([row(), alex.player.world.wakes.count]).toEqual(['..........', 0]);
});

test('lava spreads a block in 30 ticks, 3 blocks far', async () => {
  const { set, tick, row } = await start();
  set(0, -60, 8, 'lava');
  await tick(59);
  expect(row()).toBe('02........');
  await tick(70);
  expect(row()).toBe('0246......');
});

test('in the Nether, lava goes three times as fast and as far as water', async () => {
  const { task, tick } = await start();
  await task('world.create', { name: 'hell', environment: 'NETHER' });
  const at = (x) => ({ world: 'hell', x, y: 100, z: 0 });
  await task('world.fill', {
    world: 'hell',
    from: { x: -8, y: 99, z: -8 },
    to: { x: 8, y: 99, z: 8 },
    blockType: 'stone',
  });
  task('world.setBlock', { ...at(0), blockType: 'lava' });
  await tick(70);
  expect(task('world.getBlock', at(7)).state).toEqual({ level: 7 });
});

test('it heads only for the nearest drop within 5 blocks, and falls into it', async () => {
  const { set, tick, row, read } = await start();
  set(7, -61, 8, 'air');
  set(2, -60, 8, 'water');
  set(2, -61, 14, 'air');
  await tick(50);
  expect([row(), row(-61), read(2, -60, 9)]).toEqual(['..012345..', '#######f##', 'air']);
});

test.each([
  [true, '0'],
  [false, '1'],
])('with waterSourceConversion %s, the water between two sources has level %s', async (value, level) => {
  const { set, tick, row, task } = await start();
  task('world.setGameRule', { rule: 'waterSourceConversion', value });
  set(0, -60, 8, 'water');
  set(2, -60, 8, 'water');
  await tick(20);
  expect(row()[1]).toBe(level);
});

test('water makes obsidian of a source of lava and cobblestone of the rest, and lava makes stone of water', async () => {
  const { set, tick, row, read, fill } = await start();
  set(1, -60, 8, 'lava');
  await tick(30);
  set(1, -59, 8, 'water');
  await tick(15);
  expect(row().slice(0, 3)).toBe('COC');
  fill([20, -61, 20], [20, -61, 20], 'water');
  set(20, -60, 20, 'lava');
  await tick(30);
  expect(read(20, -61, 20)).toBe('stone');
});

test('it washes plants away, goes round a sign, and leaves a waterlogged block by its open sides', async () => {
  const { set, tick, read } = await start();
  set(1, -60, 8, 'poppy');
  set(0, -60, 9, 'oak_sign');
  set(0, -60, 8, 'oak_stairs[facing=west,waterlogged=true]');
  await tick(5);
  expect([read(1, -60, 8), read(-1, -60, 8), read(0, -60, 9, 'waterlogged')]).toEqual([
    'water',
    'air',
    'oak_sign false',
  ]);
});

test('a bulk edit wakes nothing, and a dig beside it does', async () => {
  const { tick, row, fill, alex } = await start();
  fill([0, -61, 2], [1, -61, 2], 'water');
  fill([0, -61, 1], [0, -61, 1], 'air');
  await tick(10);
  expect(row(-61, 1)).toBe('.#########');
  alex.dig(2, -61, 2);
  await tick(5);
  expect(row(-61, 2)).toBe('001#######');
});

test('a change wakes what is beside it on every side, also across the edges of sections', async () => {
  const { set, fill, alex } = await start();
  for (const edge of [0, 15, 24]) {
    const before = alex.player.world.wakes.count;
    fill([edge - 1, edge - 1, edge - 1], [edge + 1, edge + 1, edge + 1], 'water');
    set(edge, edge, edge, 'stone');
    expect(alex.player.world.wakes.count - before).toBe(6);
  }
});

test('a claim does not leak, and a refused flow comes to rest', async () => {
  const { set, tick, row, listen } = await start();
  const { heard } = listen('fluidFlow', ({ x }) => (x > 2 ? refuse() : allow()));
  set(0, -60, 8, 'water');
  await tick(60);
  const asked = heard.length;
  await tick(40);
  expect([row(), heard.length]).toEqual(['012.......', asked]);
  const source = { x: 2, y: -60, z: 8 };
  const fields = { fluid: 'minecraft:water', block: 'minecraft:air', world: 'world', x: 3, y: -60, z: 8, source };
  expect(heard).toContainEqual(fields);
});

test('what is poured beside a claim does not swell a stream in it', async () => {
  const { set, tick, row, listen, fill } = await start();
  fill([-9, -60, 7], [20, -60, 9], 'stone');
  fill([-9, -60, 8], [9, -60, 8], 'air');
  set(9, -60, 8, 'stone');
  set(8, -60, 8, 'water');
  const { heard } = listen('fluidFlow', ({ x, source }) => (x >= 3 !== source.x >= 3 ? refuse() : allow()));
  await tick(10);
  set(2, -60, 8, 'water');
  await tick(60);
  const asked = heard.length;
  await tick(20);
  expect([row(), heard.length]).toEqual(['210543210S', asked]);
  expect(heard).toContainEqual(expect.objectContaining({ block: 'minecraft:water', x: 3 }));
});

test('refusals that come one at a time end too', async () => {
  const { set, tick, listen } = await start();
  const { heard, answer } = listen('fluidFlow');
  set(0, -60, 8, 'water');
  await tick(5);
  set(0, -59, 8, 'stone');
  for (let answered = 0; answered < heard.length && answered < 20; answered++) {
    await answer(refuse());
    await tick(6);
  }
  expect(heard).toHaveLength(8);
});

test.each([
  ['its target is written', 1, 'stone', '0S'],
  ['its source is taken', 0, 'air', '..'],
])('a parked flow is overtaken when %s', async (_, x, block, expected) => {
  const { set, tick, row, listen } = await start();
  const { heard, answer } = listen('fluidFlow');
  set(0, -60, 8, 'water');
  await tick(5);
  set(x, -60, 8, block);
  for (const _ of heard) await answer();
  expect(row().slice(0, 2)).toBe(expected);
});

test('a slow plugin holds a bounded number of flows, and the rest follow', async () => {
  const { set, tick, read, listen } = await start();
  const { heard, answer, subscription } = listen('fluidFlow');
  for (let at = 0; at < 100; at++) set((at % 10) * 3, -60, Math.floor(at / 10) * 3, 'water');
  await tick(20);
  expect(heard).toHaveLength(MAX_PARKED_FLOWS);
  subscription[Symbol.dispose]();
  for (const _ of heard) await answer();
  await tick(4);
  expect(read(28, -60, 27)).toBe('water');
});

test('it stops at a chunk that is not loaded, loads none, and goes on when that comes', async () => {
  const { task, set, tick, read } = await start();
  await task('world.getChunkAt', { x: 50, z: 50 });
  set(815, -60, 808, 'water');
  await tick(12);
  expect([read(813, -60, 808), task('world.isChunkLoaded', { x: 51, z: 50 })]).toEqual(['water', false]);
  await task('world.getChunkAt', { x: 51, z: 50 });
  await tick(5);
  expect(read(816, -60, 808)).toBe('water');
});

test('a stream whose chunk is unloaded dries up when that is back', async () => {
  const { task, set, tick, read } = await start();
  await task('world.getChunkAt', { x: 50, z: 50 });
  set(808, -60, 808, 'water');
  await tick(5);
  set(808, -60, 808, 'air');
  expect(await task('world.unloadChunk', { x: 50, z: 50 })).toBe(true);
  await tick(10);
  await task('world.getChunkAt', { x: 50, z: 50 });
  await tick(40);
  expect(read(809, -60, 808)).toBe('air');
});

test('a flood is worked off over many ticks, and its backlog is bounded', async () => {
  const { task, tick, alex, logged } = await start();
  const { wakes } = alex.player.world;
  for (let at = 0; at < MAX_WAKES + 1024; at++) {
    task('world.setBlock', { x: at & 31, z: (at >> 5) & 31, y: -60 + (at >> 10), blockType: 'water' });
  }
  await tick(6);
  expect(wakes.count).toBeGreaterThan(MAX_WAKES - 5000);
  expect(wakes.count).toBeLessThan(MAX_WAKES);
  expect(logged.warn).toEqual([expect.stringContaining('wait to flow in world')]);
});

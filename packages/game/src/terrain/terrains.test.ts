import { createHash } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { Materials } from '../materials/materials.ts';
import { Chunk } from '../world/chunk.ts';
import { Terrains } from './index.ts';

const materials = new Materials();
const terrains = new Terrains(materials);
afterAll(() => terrains.close());

const level = (terrain, environment = 'NORMAL', seed = 0n) => ({ terrain, environment, seed });
const flat = (layers, environment) => level({ kind: 'flat', layers, biome: 'minecraft:desert' }, environment);
const noise = (seed, environment) => level({ kind: 'noise' }, environment, seed);

async function chunkOf(landscape, x = 0, z = 0) {
  const land = await terrains.sourceFor(landscape).generate(x, z);
  return new Chunk(x, z, land.sections, land);
}

const namesAt = (chunk, x, ys, z) => ys.map((y) => materials.typeOf(chunk.get(x, y, z)).name);

test.each([
  ['NORMAL', -64],
  ['NETHER', 0],
  ['THE_END', 0],
])('flat layers in %s start at y %i, with the spawn on top', async (environment, bottom) => {
  const landscape = flat(['minecraft:bedrock', ...Array(39).fill('stone'), 'sand', 'air'], environment);
  const chunk = await chunkOf(landscape, -3, 7);
  const ys = [0, 1, 20, 39, 40, 41].map((layer) => bottom + layer);
  expect(namesAt(chunk, 5, ys, 9)).toEqual(['bedrock', 'stone', 'stone', 'stone', 'sand', 'air']);
  expect(chunk.sections.filter(({ data }) => data !== 0)).toHaveLength(3);
  expect(chunk.biomes).toEqual(Array(24).fill('minecraft:desert'));
  expect(await terrains.spawnOf(landscape)).toEqual({ x: 0, y: bottom + 41, z: 0, yaw: 0, pitch: 0 });
});

test('building in one flat chunk leaves the next as it was', async () => {
  const source = terrains.sourceFor(flat(['bedrock']));
  new Chunk(0, 0, (await source.generate(0, 0)).sections).set(0, -64, 0, 0);
  expect(namesAt(new Chunk(1, 0, (await source.generate(1, 0)).sections), 0, [-64], 0)).toEqual(['bedrock']);
});

test('flat layers that are unknown, or too many, are refused', () => {
  expect(() => terrains.sourceFor(flat(['stone', 'minecraft:cheese']))).toThrow('layer at y -63: minecraft:cheese');
  expect(() => terrains.sourceFor(flat(Array(257).fill('stone'), 'NETHER'))).toThrow('room for 256 layers, not 257');
});

test.each([
  [level({ kind: 'void', biome: 'minecraft:the_void' }), 'minecraft:the_void'],
  [level({ kind: 'foreign' }, 'NETHER'), 'minecraft:nether_wastes'],
  [flat(['air']), 'minecraft:desert'],
])('$terrain.kind terrain with no blocks is empty, with the spawn at y 64', async (landscape, biome) => {
  const chunk = await chunkOf(landscape);
  expect(chunk.sections.map(({ data }) => data)).toEqual(Array(24).fill(0));
  expect(chunk.biomes[0]).toBe(biome);
  expect((await terrains.spawnOf(landscape)).y).toBe(64);
});

/** Of names and not state ids, which are another set in each version of the game. */
async function checksumOf(landscape, places) {
  const hash = createHash('sha256');
  const biomes = new Set();
  for (const chunk of await Promise.all(places.map(([x, z]) => chunkOf(landscape, x, z)))) {
    for (const { data } of chunk.sections) {
      const states = typeof data === 'number' ? [data] : [...new Set(data)];
      hash.update(states.map((state) => materials.typeOf(state).name).join());
      if (states.length > 1) hash.update(data.map((state) => states.indexOf(state)));
    }
    hash.update(JSON.stringify(chunk.biomes));
    for (const key of chunk.biomes[0].palette ?? [chunk.biomes[0]]) biomes.add(key);
  }
  return [hash.digest('hex').slice(0, 16), biomes.size];
}

// Untouched chunks are not stored. If these change, every noise world gets cliffs where its saved chunks end.
test.each([
  ['NORMAL', '040c602d892b954d', 7],
  ['NETHER', '9707d1e3c17faeaa', 2],
  ['THE_END', 'ca21f15ea8b6ecb0', 1],
])('noise in %s is what it has always been, in all its biomes and out to the edge', async (environment, ...pinned) => {
  const inland = [
    [-55, -12],
    [-44, 7],
    [28, 23],
    [-10, 7],
    [-26, -23],
    [-14, -3],
  ];
  const places = [...inland, [-45, -10], [19, -1], [35, 1], [0, 0], [1_874_999, -1_875_000]];
  expect(await checksumOf(noise(-(2n ** 63n) + 12_345n, environment), places)).toEqual(pinned);
});

test('the highest and lowest bits of a seed both count', async () => {
  const sums = await Promise.all([0n, 1n, 2n ** 32n, -(2n ** 63n)].map((seed) => checksumOf(noise(seed), [[0, 0]])));
  expect(new Set(sums.map(([sum]) => sum)).size).toBe(4);
});

test.each(['NORMAL', 'NETHER', 'THE_END'])(
  'a noise spawn in %s is on dry ground under open sky',
  async (environment) => {
    for (let seed = 0n; seed < 10n; seed++) {
      const { x, y, z } = await terrains.spawnOf(noise(seed, environment));
      const chunk = await chunkOf(noise(seed, environment), x >> 4, z >> 4);
      expect(Math.hypot(x, z)).toBeLessThan(48);
      expect(chunk.highest(x, z, materials.surfaceStates)).toBe(y - 1);
      expect(namesAt(chunk, x, [y - 1], z)[0]).toMatch(
        /^(grass_block|sand|snow_block|netherrack|soul_sand|end_stone)$/,
      );
    }
  },
);

test('once closed, it starts no thread', async () => {
  const closed = new Terrains(materials);
  await closed.close();
  await expect(closed.sourceFor(noise(1n)).generate(0, 0)).rejects.toThrow('the server is stopping');
});

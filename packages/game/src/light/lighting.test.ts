import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Materials } from '../materials/materials.ts';
import { Chunk } from '../world/chunk.ts';
import * as faces from './faces.ts';
import { Lighting } from './index.ts';
import * as opticsModule from './optics.ts';

// Under Vitest each use of an import is a call, which the plain flood fill would make millions of.
const { isSealed } = faces;
const { OPAQUE, opticsOf, SHADING } = opticsModule;

const materials = new Materials();
const lighting = new Lighting(materials);
const optics = opticsOf(materials);

/** Takes a block as commands write it, such as `oak_slab[type=top]`. */
function stateOf(text) {
  const [name, ...properties] = text.split(/[[,\]]/).filter(Boolean);
  return materials.block(name).stateWith(Object.fromEntries(properties.map((property) => property.split('='))));
}

/** Nine empty chunks, of which the centre one runs from 0 to 15. */
function area() {
  const chunks = Array.from(
    { length: 9 },
    (_, at) => new Chunk((at % 3) - 1, Math.floor(at / 3) - 1, Array(24).fill(0)),
  );
  const chunkAt = (x, z) => chunks[((z >> 4) + 1) * 3 + (x >> 4) + 1];
  const fill = (block, [x0, y0, z0], [x1, y1, z1] = [x0, y0, z0]) => {
    const state = stateOf(block);
    for (let y = y0; y <= y1; y++)
      for (let z = z0; z <= z1; z++) for (let x = x0; x <= x1; x++) chunkAt(x, z).set(x, y, z, state);
  };
  return { chunks, chunkAt, fill, light: (hasSky = true) => lighting.of(chunks, hasSky) };
}

const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

test('sky light falls undimmed through glass, loses a level to each block of water, and creeps under a roof', () => {
  const { fill, light } = area();
  fill('water', [-16, 0, -16], [31, 9, 31]);
  fill('glass', [-16, 20, -16], [31, 20, 31]);
  expect(range(8, 4).map((y) => light().sky(8, y, 8))).toEqual([9, 10, 11, 12, 13, 14, 15, 15]);
  fill('stone', [-2, 30, -16], [31, 30, 31]);
  expect(range(14).map((x) => light().sky(x, 25, 8))).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0]);
  expect([1000, 31, -1000].map((y) => light().sky(0, y, 0))).toEqual([15, 15, 0]);
});

test('block light comes from a diagonal neighbour, and goes round a wall', () => {
  const { fill, light } = area();
  fill('glowstone', [-3, 0, -2]);
  expect(light().block(0, 0, 0)).toBe(10);
  fill('stone', [-1, -20, -16], [-1, 1, 31]);
  expect(light().block(0, 0, 0)).toBe(6);
  expect(light(false).sky(0, 100, 0)).toBe(0);
});

test.each([
  ['furnace', 0],
  ['furnace[lit=true]', 13],
  ['light[level=7]', 7],
  ['red_candle[candles=3,lit=true]', 9],
  ['campfire[lit=false]', 0],
  ['waxed_weathered_copper_bulb[lit=true]', 8],
  ['sea_pickle[pickles=4]', 15],
  ['sea_pickle[waterlogged=false]', 0],
  ['respawn_anchor[charges=2]', 7],
  ['glow_lichen[up=true]', 7],
])('%s gives light of level %i', (block, level) => {
  const { fill, light } = area();
  fill(block, [5, 5, 5]);
  expect(light().block(5, 5, 5)).toBe(level);
});

test.each([
  ['oak_slab[type=bottom]', 15, 0],
  ['oak_slab[type=top]', 0, 0],
  ['oak_slab[type=double]', 0, 0],
  ['oak_stairs', 15, 0],
  ['snow', 15, 0],
  ['oak_trapdoor', 15, 15],
  ['oak_fence[waterlogged=true]', 14, 13],
  ['tube_coral[waterlogged=false]', 15, 15],
  ['oak_leaves', 14, 13],
  ['tinted_glass', 0, 0],
])('a roof of %s has sky light %i in it and %i under it', (block, inside, under) => {
  const { fill, light } = area();
  fill(block, [-16, 0, -16], [31, 0, 31]);
  expect([light().sky(8, 0, 8), light().sky(8, -1, 8)]).toEqual([inside, under]);
});

test.each([
  ['oak_slab[type=bottom]', 'oak_slab[type=bottom]', 12],
  ['oak_slab[type=bottom]', 'oak_slab[type=top]', 0],
  ['oak_stairs[facing=north]', 'oak_stairs[facing=north,half=top]', 0],
  ['oak_stairs[facing=north]', 'oak_stairs[facing=north]', 12],
  ['air', 'oak_stairs[facing=east]', 0],
])('a tunnel through %s and %s lets out light %i', (first, second, level) => {
  const { fill, light } = area();
  fill('stone', [-3, -1, -1], [2, 1, 1]);
  for (const [index, block] of ['glowstone', first, second, 'air'].entries()) fill(block, [index - 2, 0, 0]);
  expect(light().block(1, 0, 0)).toBe(level);
});

test('the same light is returned until one of the nine chunks changes or is loaded anew', () => {
  const { chunks, fill, light } = area();
  const first = light();
  expect(light()).toBe(first);
  fill('torch', [16, 0, 16]);
  expect([first.block(15, 0, 15), light().block(15, 0, 15)]).toEqual([0, 12]);

  const lit = (state) => new Chunk(-1, -1, Array(24).fill(stateOf(state)));
  chunks[0] = lit('glowstone');
  expect(light().block(0, 200, 0)).toBe(13);
  chunks[0] = lit('air');
  expect(light().block(0, 200, 0)).toBe(0);
});

test('a chunk that is lit keeps no neighbour alive', async () => {
  setFlagsFromString('--expose-gc');
  const { chunks, fill, light } = area();
  fill('torch', [16, 0, 0]);
  light();
  const neighbour = [new WeakRef(chunks[5]), new WeakRef(chunks[5].sections[4].data)];
  chunks[5] = chunks[4];
  await new Promise(setImmediate);
  runInNewContext('gc')();
  expect(neighbour.map((reference) => reference.deref())).toEqual([undefined, undefined]);
});

/** Lights all nine chunks between two heights, with no short cut. Returns the centre's levels, counting y, z, x. */
function naiveLight(chunkAt, bottom, top) {
  const cells = (top + 1 - bottom) * 48 * 48;
  const obstacles = new Int32Array(cells);
  const lamps = new Uint8Array(cells);
  for (let column = 0; column < 2304; column++) {
    const [x, z] = [(column % 48) - 16, Math.floor(column / 48) - 16];
    const { sections } = chunkAt(x, z);
    for (let y = Math.max(bottom, -64); y <= Math.min(top, 319); y++) {
      const state = sections[(y + 64) >> 4].get((y & 15) * 256 + (z & 15) * 16 + (x & 15));
      obstacles[(y - bottom) * 2304 + column] = optics.obstacles[state];
      lamps[(y - bottom) * 2304 + column] = optics.emissions[state];
    }
  }
  const sky = new Uint8Array(cells).fill(15, cells - 2304);
  for (let at = cells - 2305; at >= 0; at--) {
    const isStopped = obstacles[at] & (OPAQUE | SHADING) || isSealed(obstacles[at + 2304], obstacles[at], 2);
    sky[at] = isStopped ? 0 : sky[at + 2304];
  }
  const strides = [-1, 1, -2304, 2304, -48, 48];
  return [sky, lamps].map((levels) => {
    for (let level = 15; level > 1; level--) {
      for (let at = levels.indexOf(level); at >= 0; at = levels.indexOf(level, at + 1)) {
        for (let direction = 0; direction < 6; direction++) {
          // A step off one side comes in at the other, 16 blocks from the centre chunk, where it does no harm.
          const to = at + strides[direction];
          if (!(levels[to] < level - 1) || obstacles[to] === OPAQUE) continue;
          if (!isSealed(obstacles[at], obstacles[to], direction)) levels[to] = level - 1;
        }
      }
    }
    return (x, y, z) => levels[(y - bottom) * 2304 + (z + 16) * 48 + x + 16];
  });
}

test('light equals that of a plain flood fill, at the bottom, in the middle and at the top of the world', async () => {
  const block = fc.constantFrom(
    ...`stone stone stone air air water oak_leaves glass torch glowstone magma_block lava light[level=5] snow oak_slab
    oak_slab[type=top] oak_slab[waterlogged=true] oak_stairs oak_stairs[facing=east,half=top] enchanting_table`.split(
      /\s+/,
    ),
  );
  const span = (min, max) =>
    fc.tuple(fc.integer({ min, max }), fc.constantFrom(0, 0, 1, 4, 12, 47)).map(([at, reach]) => {
      return [Math.max(min, at - reach), Math.min(max, at + reach)];
    });
  const boxes = fc.array(fc.tuple(block, span(-16, 31), span(0, 19), span(-16, 31)), { maxLength: 40, size: 'max' });
  const agrees = (base, built) => {
    const { chunkAt, fill, light } = area();
    for (const [name, x, y, z] of built) fill(name, [x[0], base + y[0], z[0]], [x[1], base + y[1], z[1]]);
    const [sky, lamps] = naiveLight(chunkAt, base - 16, base + 35);
    const actual = light();
    for (let y = base - 16; y <= base + 35; y++) {
      for (let column = 0; column < 256; column++) {
        const [x, z] = [column & 15, column >> 4];
        if (actual.sky(x, y, z) === sky(x, y, z) && actual.block(x, y, z) === lamps(x, y, z)) continue;
        expect([actual.sky(x, y, z), actual.block(x, y, z)], `${x} ${y} ${z}`).toEqual([sky(x, y, z), lamps(x, y, z)]);
      }
    }
  };
  await fc.assert(fc.property(fc.constantFrom(-64, 0, 55, 300), boxes, agrees), {
    seed: 15,
    numRuns: 10,
    endOnFailure: true,
  });
});

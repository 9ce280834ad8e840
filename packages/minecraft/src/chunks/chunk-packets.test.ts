import { Chunk, Materials, MINECRAFT_VERSION, SECTION_COUNT } from '@yeow/game';
import * as fc from 'fast-check';
import protocol from 'minecraft-protocol';
import prismarineChunk from 'prismarine-chunk';
import { expect, test } from 'vitest';
import { ChunkPackets } from './chunk-packets.ts';

const version = MINECRAFT_VERSION;
const materials = new Materials();
const packets = new ChunkPackets(materials);
const parser = protocol.createDeserializer({ state: 'play', isServer: false, version, customPackets: {} });
const Column = prismarineChunk(version);
const STATES = materials.airStates.length;
const stateOf = (name) => materials.block(name).defaultState;
const emptyChunk = (x = 0, z = 0) => new Chunk(x, z, Array(SECTION_COUNT).fill(0));
const positionOf = (cell, index) => ({ x: cell & 15, z: (cell >> 4) & 15, y: index * 16 - 64 + (cell >> 8) });

function parse(packet) {
  const { data, metadata } = parser.parsePacketBuffer(packet);
  expect(metadata.size).toBe(packet.length);
  return data.params;
}

/** Fills a section with these states in turn, and checks what another implementation reads from its packet. */
function expectRoundTrip(states, index) {
  const chunk = emptyChunk();
  const cells = Array.from({ length: 4096 }, (_, cell) => states[cell % states.length]);
  for (const [cell, state] of cells.entries()) chunk.sections[index].set(cell, state);
  const column = new Column({ minY: -64, worldHeight: 384 });
  column.load(parse(packets.whole(chunk)).chunkData);
  expect(cells.map((_, cell) => column.getBlockStateId(positionOf(cell, index)))).toEqual(cells);
  expect(column.sections[index].solidBlockCount).toBe(cells.filter((state) => !materials.typeOf(state).isAir).length);
}

test('a section decodes to its blocks, at every size of palette', async () => {
  const sizes = fc.constantFrom(1, 2, 16, 17, 32, 33, 64, 65, 128, 129, 256, 257, 1000);
  const palettes = sizes.chain((size) => fc.uniqueArray(fc.nat(STATES - 1), { minLength: size, maxLength: size }));
  await fc.assert(fc.property(palettes, fc.nat(SECTION_COUNT - 1), expectRoundTrip), { seed: 774, numRuns: 100 });
});

test('every state of the game survives, 4,096 different ones to a section', () => {
  const all = Array.from({ length: STATES }, (_, state) => state);
  for (let first = 0; first < STATES; first += 4096) expectRoundTrip(all.slice(first, first + 4096), 3);
});

test('a block that is drawn by its block entity is listed with one', () => {
  const types = {
    waxed_copper_chest: 1,
    trapped_chest: 2,
    ender_chest: 3,
    oak_wall_sign: 7,
    oak_wall_hanging_sign: 8,
    creeper_head: 16,
    red_banner: 20,
    shulker_box: 24,
    red_bed: 25,
    piston_head: undefined,
    bedrock: undefined,
  };
  const chunk = emptyChunk();
  for (const [x, name] of Object.keys(types).entries()) chunk.set(x, -47, 9, stateOf(name));
  expect(parse(packets.whole(chunk)).blockEntities).toEqual(
    Object.values(types).flatMap((type, x) => (type ? { x, y: -47, z: 9, type } : [])),
  );
  const full = new Chunk(0, 0, [stateOf('chest'), ...Array(SECTION_COUNT - 1).fill(0)]);
  expect(parse(packets.whole(full)).blockEntities).toHaveLength(4096);
});

test('sky light falls straight down, dimmed by water and stopped by stone', () => {
  const chunk = emptyChunk();
  for (let x = 0; x < 16; x++)
    for (let depth = 0; depth < 15 - x; depth++) chunk.set(x, -49 - depth, 0, stateOf('water'));
  chunk.set(3, -40, 5, stateOf('stone'));
  chunk.set(4, -40, 5, stateOf('glass'));
  const { skyLight, skyLightMask, emptySkyLightMask } = parse(packets.whole(chunk));

  expect([[...skyLightMask[0]], [...emptySkyLightMask[0]]]).toEqual([
    [0, 0b1110],
    [0, 0b0001],
  ]);
  expect(Buffer.from(skyLight[0].slice(0, 8)).toString('hex')).toBe('1032547698badcfe');
  const levelAt = (x, z) => (skyLight[0][(z * 16 + x) >> 1] >> ((x & 1) * 4)) & 15;
  expect([levelAt(3, 5), levelAt(4, 5)]).toEqual([0, 15]);
  expect(new Set(skyLight[2])).toEqual(new Set([0xff]));
});

test('the heightmap counts up from the bottom of the world, and light reaches past the top', () => {
  const chunk = emptyChunk();
  chunk.set(3, 319, 0, stateOf('stone'));
  chunk.set(15, -64, 15, stateOf('water'));
  chunk.set(0, 0, 0, stateOf('torch'));
  const { heightmaps, skyLight } = parse(packets.whole(chunk));
  const longs = heightmaps[0].data.map(([high, low]) => (BigInt(high) << 32n) | BigInt(low >>> 0));
  const heightOf = (column) => Number((longs[Math.floor(column / 7)] >> BigInt((column % 7) * 9)) & 511n);
  expect([0, 3, 255].map(heightOf)).toEqual([0, 384, 1]);
  expect(skyLight).toHaveLength(25);
});

test.each([
  [0, 0, 0],
  [-1, -1, 3],
  [1_875_000, -1_875_000, 23],
  [-1_875_000, 1_875_000, 4],
])('changes in chunk %i, %i, section %i keep their place', (x, z, index) => {
  const chunk = emptyChunk(x, z);
  chunk.sections[index].set(0x321, STATES - 1);
  expect(parse(packets.changes(chunk, index, [0x321]))).toEqual({
    chunkCoordinates: { x, z, y: index - 4 },
    records: [((STATES - 1) << 12) | 0x123],
  });
});

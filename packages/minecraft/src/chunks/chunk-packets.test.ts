import { Chunk, Lighting, Materials, MINECRAFT_VERSION, SECTION_COUNT } from '@yeow/game';
import * as fc from 'fast-check';
import minecraftData from 'minecraft-data';
import protocol from 'minecraft-protocol';
import prismarineChunk from 'prismarine-chunk';
import nbt from 'prismarine-nbt';
import { expect, test } from 'vitest';
import { ChunkPackets } from './chunk-packets.ts';

const version = MINECRAFT_VERSION;
const materials = new Materials();
const packets = new ChunkPackets(materials);
const lighting = new Lighting(materials);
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

/** The packet of a chunk that lies among copies of itself. */
function whole(chunk, environment = 'NORMAL') {
  return packets.whole(chunk, lighting.of(Array(9).fill(chunk), environment !== 'NETHER'), environment);
}

/** Puts a block at a `blockKey`, with an entity that shows `fields`. */
function putEntity(chunk, key, block, fields, type = materials.block(block).entity) {
  chunk.sections[key >> 12].set(key & 0xfff, stateOf(block));
  const named = nbt.writeUncompressed(nbt.comp(fields, ''));
  chunk.blockEntities.set(key, { type, shown: Buffer.concat([named.subarray(0, 1), named.subarray(3)]) });
}

const masksOf = (packet) =>
  ['skyLightMask', 'emptySkyLightMask', 'blockLightMask', 'emptyBlockLightMask'].map((name) => packet[name][0][1]);

function heightsOf({ heightmaps }, columns) {
  const longs = heightmaps[0].data.map(([high, low]) => (BigInt(high) << 32n) | BigInt(low >>> 0));
  return columns.map((column) => Number((longs[Math.floor(column / 7)] >> BigInt((column % 7) * 9)) & 511n));
}

/** Fills a section with these states in turn, and checks what another implementation reads from its packet. */
function expectRoundTrip(states, index) {
  const chunk = emptyChunk();
  const cells = Array.from({ length: 4096 }, (_, cell) => states[cell % states.length]);
  for (const [cell, state] of cells.entries()) chunk.sections[index].set(cell, state);
  const column = new Column({ minY: -64, worldHeight: 384 });
  column.load(parse(packets.whole(chunk, { skySections: [], blockSections: [] }, 'NORMAL')).chunkData);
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
  expect(parse(whole(chunk)).blockEntities).toEqual(
    Object.values(types).flatMap((type, x) => (type ? { x, y: -47, z: 9, type } : [])),
  );
  const full = new Chunk(0, 0, [stateOf('chest'), ...Array(SECTION_COUNT - 1).fill(0)]);
  expect(parse(whole(full)).blockEntities).toHaveLength(4096);
});

test('every block that has an entity is listed, under the 49 types of the registry', () => {
  const chunk = emptyChunk();
  const blocks = materials.blocks.filter(({ entity }) => entity);
  for (const [cell, { defaultState }] of blocks.entries()) chunk.sections[0].set(cell, defaultState);
  const { blockEntities } = parse(whole(chunk));
  expect(blockEntities).toHaveLength(blocks.length);
  expect(new Set(blockEntities.map(({ type }) => type))).toEqual(new Set(Array(49).keys()));
});

test("a block entity carries what it shows, unless that is another type's", () => {
  const chunk = emptyChunk();
  putEntity(chunk, 0x4021, 'player_head', { profile: nbt.string('Ann') });
  putEntity(chunk, 0x4022, 'chest', { profile: nbt.string('Bob') }, 'minecraft:skull');
  putEntity(chunk, 0x4023, 'stone', { profile: nbt.string('Cy') }, 'minecraft:skull');
  expect(parse(whole(chunk)).blockEntities).toEqual([
    { x: 1, y: 0, z: 2, type: 16, nbtData: { type: 'compound', value: { profile: nbt.string('Ann') } } },
    { x: 2, y: 0, z: 2, type: 1 },
  ]);
});

test('the fullest chunk fits in a packet, by leaving out the data that there is no room for', () => {
  const signs = materials.blocks.filter(({ name }) => name.endsWith('_sign'));
  const states = signs.flatMap(({ firstState }) => Array.from({ length: 8 }, (_, offset) => firstState + offset));
  const section = new Uint16Array(4096).map((_, cell) => states[cell % states.length]);
  const chunk = new Chunk(0, 0, Array(SECTION_COUNT).fill(section));
  for (let key = 0; key < 100; key++) putEntity(chunk, key, 'oak_sign', { text: nbt.string('a'.repeat(30_000)) });
  const dim = Array(26).fill(new Uint8Array(2048));
  const packet = packets.whole(chunk, { skySections: dim, blockSections: dim }, 'NORMAL');
  expect(packet.length).toBeLessThan(2 ** 21 - 10_000);
  const { blockEntities } = parse(packet);
  expect(blockEntities.length).toBe(98_304);
  expect(blockEntities.filter(({ nbtData }) => nbtData).length).toBe(41);
});

test.each([
  [0, 0],
  [-1, 3],
  [1_874_999, -1_875_000],
])("a sign's data in chunk %i, %i is sent alone, and blanked once it has none", (x, z) => {
  const chunk = emptyChunk(x, z);
  putEntity(chunk, 0x321, 'oak_sign', { is_waxed: nbt.byte(1) });
  const sent = (key) => {
    const { nbtData, ...rest } = parse(packets.blockEntity(chunk, key));
    return { ...rest, data: nbt.simplify(nbtData) };
  };
  expect(sent(0x321)).toEqual({ location: { x: x * 16 + 1, y: -61, z: z * 16 + 2 }, action: 7, data: { is_waxed: 1 } });

  chunk.blockEntities.clear();
  const blank = { messages: ['', '', '', ''] };
  expect(sent(0x321).data).toEqual({ front_text: blank, back_text: blank });
  chunk.set(0, 319, 0, stateOf('red_banner'));
  expect(sent(383 << 8)).toEqual({ location: { x: x * 16, y: 319, z: z * 16 }, action: 20, data: {} });
});

test.each([1, 2, 3, 8, 9, 64])('%i biomes in a section decode to their ids, and an unknown one to plains', (count) => {
  const known = minecraftData(version).biomesArray.slice(-count, -1);
  const palette = ['pack:moon', ...known.map(({ name }) => `minecraft:${name}`)];
  const cells = new Uint8Array(64).map((_, cell) => cell % count);
  const biomes = Array(SECTION_COUNT).fill('minecraft:badlands').with(4, { palette, cells });
  const column = new Column({ minY: -64, worldHeight: 384 });
  column.load(parse(whole(new Chunk(0, 0, Array(SECTION_COUNT).fill(0), { biomes }))).chunkData);
  const ids = [40, ...known.map(({ id }) => id)];
  const biomeAt = (cell) => column.getBiome({ x: (cell & 3) * 4, y: (cell >> 4) * 4, z: cell & 12 });
  expect([...cells.keys()].map(biomeAt)).toEqual([...cells].map((index) => ids[index]));
  expect(biomeAt(64)).toBe(minecraftData(version).biomesByName.badlands.id);
});

test('light is sent for the sections that have some, up to one above the highest block', () => {
  const chunk = new Chunk(0, 0, Array(SECTION_COUNT).fill(0).with(0, stateOf('stone')));
  chunk.set(0, -48, 0, stateOf('glowstone'));
  const packet = parse(whole(chunk));
  expect(masksOf(packet)).toEqual([0b1100, 0b0011, 0b100, 2 ** 26 - 1 - 0b100]);
  expect(Buffer.from(packet.blockLight[0].slice(0, 8)).toString('hex')).toBe('efcdab8987a9cbed');
  expect([packet.skyLight[0][0], ...new Set(packet.skyLight[1])]).toEqual([0xf0, 0xff]);
});

test('the heightmap counts up from the bottom of the world, and light reaches past both ends', () => {
  const chunk = emptyChunk();
  chunk.set(3, 319, 0, stateOf('stone'));
  chunk.set(15, -64, 15, stateOf('water'));
  chunk.set(0, 0, 0, stateOf('torch'));
  const packet = parse(whole(chunk));
  expect(heightsOf(packet, [0, 3, 255])).toEqual([0, 384, 1]);
  expect(packet.skyLight).toHaveLength(26);
});

test.each([
  ['NETHER', [0, 2 ** 18 - 1]],
  ['THE_END', [2 ** 18 - 1, 0]],
])('a chunk of the %s runs from y 0 to 255', (environment, skyMasks) => {
  const chunk = emptyChunk();
  chunk.set(1, 0, 0, stateOf('chest'));
  chunk.set(2, 255, 0, stateOf('glowstone'));
  const packet = parse(whole(chunk, environment));
  const column = new Column({ minY: 0, worldHeight: 256 });
  column.load(packet.chunkData);
  expect(column.getBlockStateId({ x: 1, y: 0, z: 0 })).toBe(stateOf('chest'));
  expect(column.getBlockStateId({ x: 2, y: 255, z: 0 })).toBe(stateOf('glowstone'));
  expect(parse(whole(chunk)).chunkData.length - packet.chunkData.length).toBe(8 * 6);
  expect(heightsOf(packet, [0, 1, 2])).toEqual([0, 1, 256]);
  expect(masksOf(packet)).toEqual([...skyMasks, 0b11 << 16, 0xffff]);
  expect(packet.blockEntities).toEqual([{ x: 1, y: 0, z: 0, type: 1 }]);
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

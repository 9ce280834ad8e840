import { gzipSync } from 'node:zlib';
import { NbtFile } from 'deepslate/nbt';
import minecraftData from 'minecraft-data';
import { afterAll, expect, test } from 'vitest';
import { StorageError } from '../storage-error.ts';
import { dat, valuesOf } from '../worlds/shelf.testkit.ts';
import { MAX_SCHEMATIC_BYTES, schematicReader } from './index.ts';

const data = minecraftData('1.21.11');
const ENTITIES = { oak_sign: 'sign', chest: 'chest', player_head: 'skull', red_banner: 'banner' };
const blocks = data.blocksArray.map(({ name, minStateId, defaultState, states }) => ({
  key: `minecraft:${name}`,
  firstState: minStateId,
  defaultState,
  properties: states.map(({ name, values }) => [name, values ?? ['true', 'false']]),
  entity: ENTITIES[name] && `minecraft:${ENTITIES[name]}`,
}));
const reader = schematicReader({ blocks });
afterAll(() => reader.close());

function described(state) {
  const { key, firstState, properties } = blocks.findLast((kind) => kind.firstState <= state);
  const block = { name: key.replace('minecraft:', '') };
  let digits = state - firstState;
  for (const [name, values] of properties.toReversed()) {
    block[name] = values[digits % values.length];
    digits = Math.floor(digits / values.length);
  }
  return block;
}

const one = (block, dataVersion, entity = '') =>
  dat(`{Version:2,DataVersion:${dataVersion},Width:1s,Height:1s,Length:1s,Palette:{"${block}":0},BlockData:[B;0b],
    BlockEntities:[{Pos:[I;0,0,0],${entity || 'Id:"x"'}}]}`);

const SIZE = 'Width:2s,Height:2s,Length:3s';
const PALETTE = 'Palette:{"minecraft:air":0,"stone":1,"minecraft:chest[facing=west]":300}';
const BLOCKS = '[B;1b,0b,0b,0b,0b,0b,0b,0b,0b,0b,-84b,2b,0b]';
const OFFSETS = 'Offset:[I;500,70,500],Metadata:{WEOffsetX:-1,WEOffsetY:0,WEOffsetZ:4}';
const CHESTS = (inside) =>
  `[${['0,1,2', '0,0,0', '2,0,2'].map((at) => `{Id:"minecraft:chest",Pos:[I;${at}],${inside}}`)}]`;

test.each([
  [
    1,
    `{Version:1,${SIZE},${OFFSETS},${PALETTE},BlockData:${BLOCKS},TileEntities:${CHESTS('Lock:"a",ContentVersion:1')}}`,
  ],
  [
    2,
    `{Version:2,DataVersion:3953,${SIZE},${OFFSETS},${PALETTE},BlockData:${BLOCKS},BlockEntities:${CHESTS('Lock:"a"')}}`,
  ],
  [
    3,
    `{Schematic:{Version:3,DataVersion:4671,${SIZE},Offset:[I;-1,0,4],Biomes:{Data:[B;7b]},
    Blocks:{${PALETTE},Data:${BLOCKS},BlockEntities:${CHESTS('Data:{Lock:"a",x:500}')}}}}`,
  ],
])('version %i is read, without the block entities that have no block', async (_, snbt) => {
  const { states, blockEntities, ...box } = await reader.read(dat(snbt));
  expect(box).toEqual({ width: 2, height: 2, length: 3, offset: { x: -1, y: 0, z: 4 } });
  expect([...states].map((state) => described(state).name)).toEqual(['stone', ...Array(9).fill('air'), 'chest', 'air']);
  expect(described(states[10])).toEqual({ name: 'chest', facing: 'west', type: 'single', waterlogged: 'false' });
  expect([...blockEntities.keys()]).toEqual([10]);
  expect(blockEntities.get(10).type).toBe('minecraft:chest');
  expect(valuesOf(blockEntities.get(10).saved)).toEqual({ Lock: '"a"' });
});

test.each([
  ['minecraft:grass', 2586, { name: 'short_grass' }],
  ['minecraft:grass_path', 4671, { name: 'dirt_path' }],
  ['minecraft:chain[axis=x]', 4440, { name: 'iron_chain', axis: 'x' }],
  ['minecraft:wall_sign[facing=east]', 1631, { name: 'oak_wall_sign', facing: 'east' }],
  ['minecraft:stone_slab[type=top]', 1631, { name: 'smooth_stone_slab', type: 'top' }],
  ['minecraft:stone_slab[type=top]', 1976, { name: 'stone_slab', type: 'top' }],
  ['minecraft:cauldron[level=2]', 2586, { name: 'water_cauldron', level: '2' }],
  ['minecraft:cauldron[level=0]', 2586, { name: 'cauldron' }],
  ['minecraft:cobblestone_wall[east=true,west=false,up=false]', 1976, { east: 'low', west: 'none', up: 'false' }],
  ['minecraft:jigsaw[facing=down]', 1976, { orientation: 'down_south' }],
])('%s of data version %i is upgraded', async (block, dataVersion, expected) => {
  expect(described((await reader.read(one(block, dataVersion))).states[0])).toMatchObject(expected);
});

/** deepslate reads only a root with a name. */
const shownOf = ({ shown }) => valuesOf(Buffer.concat([shown.subarray(0, 1), Buffer.alloc(2), shown.subarray(1)]));

test.each([
  [
    'sign',
    `Text1:'"Shop"',Text2:'',Text4:'"open"',Color:"red"`,
    {
      'front_text/messages': '["Shop","","","open"]',
      'front_text/color': '"red"',
      'back_text/messages': '["","","",""]',
    },
  ],
  [
    'player_head',
    'Owner:{Id:"00000001-0000-0002-ffff-ffff00000004",Name:"A red apple",Properties:{textures:[{Value:"e30="}]}}',
    { 'profile/id': '[I;1,2,-1,4]', 'profile/properties': '[{name:"textures",value:"e30="}]' },
  ],
  ['red_banner', 'Patterns:[{Pattern:"cre",Color:15}]', { patterns: '[{pattern:"minecraft:creeper",color:"black"}]' }],
])('an old %s looks as it did', async (block, entity, expected) => {
  const { blockEntities } = await reader.read(one(block, 1631, entity));
  const shown = shownOf(blockEntities.get(0));
  expect(shown).toMatchObject(expected);
  expect(shown).not.toHaveProperty(['profile/name']);
});

test('each of many block entities arrives, in memory of its own', async () => {
  const xs = Array.from({ length: 501 }, (_, x) => x);
  const { blockEntities } = await reader.read(
    dat(`{Version:2,Width:501s,Height:1s,Length:1s,Palette:{chest:0},BlockData:[B;${xs.map(() => '0b')}],
      BlockEntities:[${xs.map((x) => `{Pos:[I;${x},0,0],n:${x}}`)}]}`),
  );
  expect([...blockEntities.keys()]).toEqual(xs);
  const { saved } = blockEntities.get(499);
  expect(valuesOf(saved)).toEqual({ n: '499' });
  expect(saved.buffer.byteLength).toBe(saved.length);
});

test('old items keep their count', async () => {
  const { blockEntities } = await reader.read(one('chest', 2586, 'Items:[{id:"minecraft:dirt",Count:9b}]'));
  expect(valuesOf(blockEntities.get(0).saved)).toEqual({ Items: '[{id:"minecraft:dirt",count:9}]' });
});

test('a file that was saved without gzip is read too', async () => {
  const file = NbtFile.read(new Uint8Array(one('stone', 4671)));
  file.compression = 'none';
  expect(described((await reader.read(file.write())).states[0]).name).toBe('stone');
});

const withBlocks = (bytes) => dat(`{Version:2,Width:2s,Height:1s,Length:1s,Palette:{stone:0},BlockData:[B;${bytes}]}`);
const raw = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex');

test.each([
  ['lacks: create:cogwheel', () => one('create:cogwheel[axis=y]', 4671)],
  ['an MCEdit .schematic', () => dat('{Materials:"Alpha",Blocks:[B;1b]}')],
  ['a litematic', () => dat('{Version:6,Regions:{}}')],
  ["a structure block's .nbt", () => dat('{size:[1,1,1],blocks:[]}')],
  ['has version 4', () => dat('{Schematic:{Version:4}}')],
  ['does not hold NBT', () => Buffer.from('<html>')],
  ['does not hold NBT', () => new Uint8Array()],
  ['unexpected end of file', () => one('stone', 4671).subarray(0, 30)],
  ['65535 by 256 by 2, which is more than 16777216', () => dat('{Version:2,Width:-1s,Height:256s,Length:2s}')],
  ['ends after 1 of its 2 blocks', () => withBlocks('0b,-1b')],
  ['more than the 2 blocks', () => withBlocks('0b,0b,0b')],
  ['the number 5, which its palette lacks', () => withBlocks('0b,5b')],
  ['ends too early', () => raw('0a0000 070000 7fffffff 00')],
  ['nested more than 512', () => raw('0a0000'.repeat(5000))],
  ['more than 4000000 NBT values', () => Buffer.concat([raw('0a0000 090000 0a 00400000'), Buffer.alloc(2 ** 22 + 1)])],
  ['inflates to more than 96 MiB', () => Buffer.concat(Array(97).fill(gzipSync(Buffer.alloc(2 ** 20))))],
  ['has more than 96 MiB', () => new Uint8Array(MAX_SCHEMATIC_BYTES + 1)],
])('a refusal says "%s"', async (message, file) => {
  const error = await reader.read(file()).catch((error) => error);
  expect(error).toBeInstanceOf(StorageError);
  expect(error.message).toContain(message);
});

test('a closed reader rejects what it was reading, and starts no thread again', async () => {
  const closing = schematicReader({ blocks: [] });
  const reading = expect(closing.read(one('stone', 4671))).rejects.toThrow('Terminating');
  await closing.close();
  await reading;
  await expect(closing.read(one('stone', 4671))).rejects.toThrow('is closed');
});

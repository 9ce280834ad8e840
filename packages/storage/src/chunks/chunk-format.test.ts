import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNbt, tag, writeNbt } from '../nbt/index.ts';
import { blockEntityFrom } from './block-entities/index.ts';
import { nbt, newChunk, plain, sectionOf, stateOf, states, vanillaChunk } from './chunks.testkit.ts';
import { cellOf } from './layout.ts';
import { readChunk } from './read-chunk.ts';
import { writeChunk } from './write-chunk.ts';

const read = (root, environment = 'NORMAL', x = 0) => readChunk(writeNbt(root), { x, z: 0, environment }, states);
const written = (chunk, environment = 'NORMAL') => plain(readNbt(writeChunk(chunk, environment, states)));
const cellsOf = (section, count) => (typeof section === 'object' ? [...section] : new Array(count).fill(section));
const biomesOf = (biomes) =>
  biomes.palette ? Array.from(biomes.cells, (i) => biomes.palette[i]) : cellsOf(biomes, 64);

test('blocks and biomes come back, at every size of palette', async () => {
  const size = fc.oneof(fc.constantFrom(1, 2, 16, 17, 256, 257, 2049, 4096), fc.integer({ min: 1, max: 600 }));
  const anywhere = fc.integer({ min: -1_875_000, max: 1_875_000 });
  await fc.assert(
    fc.asyncProperty(
      size,
      fc.nat(states.count),
      fc.integer({ min: 1, max: 64 }),
      fc.nat(23),
      anywhere,
      async (size, first, biomeCount, index, x) => {
        const cells = Uint16Array.from({ length: 4096 }, (_, i) => (first + ((i * 7919) % size) * 7) % states.count);
        const chunk = newChunk(x, -x || 0, { [index]: cells });
        chunk.biomes[index] = {
          palette: Array.from({ length: 64 }, (_, i) => `pack:biome_${i}`),
          cells: Uint8Array.from({ length: 64 }, (_, i) => 63 - (i % biomeCount)),
        };
        const back = readChunk(writeChunk(chunk, 'NORMAL', states), { ...chunk, environment: 'NORMAL' }, states);
        expect(cellsOf(back.sections[index], 4096).join()).toBe(cells.join());
        expect(back.sections.with(index, 0)).toEqual(newChunk(0, 0).sections);
        expect(biomesOf(back.biomes[index])).toEqual(biomesOf(chunk.biomes[index]));
      },
    ),
    { numRuns: 25 },
  );
});

test.each([4189, 4671])('every state comes back from its spelling in version %i', (version) => {
  const wrong = Array.from({ length: states.count }, (_, state) => state).filter((state) => {
    const { name, properties } = states.describe(state, version);
    return states.resolve(name, properties, version) !== state;
  });
  expect(wrong).toEqual([]);
});

test('old names are read and written in an old chunk, and missing properties take their defaults', () => {
  const today = (name, properties, version) => states.describe(states.resolve(name, properties, version));
  expect(today('chain', { axis: 'x' }, 4440)).toEqual({
    name: 'minecraft:iron_chain',
    properties: { axis: 'x', waterlogged: 'false' },
  });
  expect(states.resolve('chain', {}, 4671)).toBeUndefined();
  expect(today('creaking_heart', { active: 'true' }, 4189).properties.creaking_heart_state).toBe('awake');
  expect(today('creaking_heart', { creaking: 'dormant' }, 4082).properties.creaking_heart_state).toBe('dormant');
  expect(states.resolve('oak_stairs', { facing: 'sideways', odd: '1' }, 4671)).toBe(stateOf('oak_stairs'));

  const chunk = read(vanillaChunk({ DataVersion: 3955, sections: [sectionOf(0, 'minecraft:chain')] }));
  expect(chunk.sections[4]).toBe(stateOf('iron_chain'));
  const root = written(chunk);
  expect([root.DataVersion, root.sections[4].block_states.palette[0].Name]).toEqual([3955, 'minecraft:chain']);
});

test('what Yeow does not model is written back, and what an edit makes stale is not', () => {
  const kept = {
    InhabitedTime: tag('long', [1, -2]),
    structures: { starts: { 'minecraft:igloo': { id: 'minecraft:igloo' } } },
    block_ticks: [{ i: 'minecraft:sand', t: 2 }],
    PostProcessing: [[], [tag('short', 5)]],
    ChunkBukkitValues: { 'shop:owner': 'Zoë 😀' },
  };
  const light = { SkyLight: tag('byteArray', [1]), BlockLight: tag('byteArray', [2]), 'starlight.skylight_state': 2 };
  const chest = {
    id: 'minecraft:chest',
    x: 1,
    y: 2,
    z: 3,
    Items: [{ id: 'minecraft:stone' }],
    PublicBukkitValues: { a: 1 },
  };
  const stray = { id: 'mod:pipe', x: 0, y: 100, z: 0 };
  const chunk = read(
    vanillaChunk({
      ...kept,
      Heightmaps: { WORLD_SURFACE: tag('longArray', []) },
      isLightOn: true,
      'starlight.light_version': 10,
      sections: [
        { Y: tag('byte', -5), ...light },
        sectionOf(0, 'minecraft:chest', { ...light, mark: 1 }),
        sectionOf(25, 'air'),
      ],
      block_entities: [chest, stray],
    }),
  );
  expect([...chunk.blockEntities.keys()]).toEqual([cellOf(1, 2, 3)]);
  const bytes = writeChunk(chunk, 'NORMAL', states);
  const root = readNbt(bytes);
  expect(root.value).toMatchObject(nbt(kept).value);
  expect(bytes.toString('latin1')).not.toMatch(/Heightmaps|isLightOn|starlight|SkyLight|BlockLight/);
  const { sections, block_entities } = plain(root);
  expect([sections.length, sections[0].Y, sections[4].mark, sections[24].Y]).toEqual([25, -4, 1, 25]);
  expect(block_entities.filter((entity) => entity.Items || entity.id === stray.id)).toEqual([chest, stray]);
});

test('the blocks decide which entities are written', () => {
  const chunk = newChunk(-1, 2, {
    0: Object.assign(new Uint16Array(4096), { 1: stateOf('chest'), 16: stateOf('oak_sign') }),
  });
  const head = blockEntityFrom(nbt({ id: 'skull', profile: 'Alex' }).value, 4671);
  chunk.blockEntities.set(16, head).set(17, head);
  expect(written(chunk)).toMatchObject({ DataVersion: 4671, Status: 'minecraft:full', xPos: -1, yPos: -4, zPos: 2 });
  expect(written(chunk).block_entities).toEqual([
    { id: 'minecraft:chest', x: -15, y: -64, z: 32 },
    { id: 'minecraft:sign', x: -16, y: -64, z: 33 },
  ]);
});

test('the Nether spans y 0 to 255', () => {
  const chunk = read(vanillaChunk(), 'NETHER');
  expect(chunk.sections[4]).toBe(stateOf('stone'));
  expect(written(chunk, 'NETHER').sections.map(({ Y }) => Y)).toEqual([...new Array(16).keys()]);
  expect(() => written(newChunk(0, 0, { 3: stateOf('stone') }), 'NETHER')).toThrow('outside y 0 to 255');
  expect(() => read(vanillaChunk({ sections: [sectionOf(16, 'stone')] }), 'NETHER')).toThrow('y 256 to 271');
});

test('an unfinished chunk is absent, but not a finished one that waits for its ground below y 0', () => {
  const waiting = (target_status) =>
    vanillaChunk({ Status: 'minecraft:empty', below_zero_retrogen: { target_status } });
  expect(read(vanillaChunk({ Status: 'minecraft:carvers' }))).toBeUndefined();
  expect(read(waiting('minecraft:noise'))).toBeUndefined();
  expect(written(read(waiting('minecraft:spawn'))).below_zero_retrogen).toEqual({ target_status: 'minecraft:spawn' });
});

test('a chunk moves with a region file that was renamed', () => {
  const root = vanillaChunk({
    sections: [sectionOf(0, 'chest')],
    block_entities: [{ id: 'chest', x: 0, y: 0, z: 0, a: 1 }],
  });
  const { xPos, block_entities } = written(read(root, 'NORMAL', -32));
  expect([xPos, block_entities[0]]).toEqual([-32, { id: 'minecraft:chest', x: -512, y: 0, z: 0, a: 1 }]);
});

import { type Compound, field, listField, listTag, type Tag, tag } from '../nbt/index.ts';
import { Damage, Refusal } from '../regions/record.ts';
import { type BlockStates, namespaced } from './block-states.ts';
import { bitsFor, pack, palettize, unpack } from './packing.ts';
import type { SectionBiomes, SectionStates } from './stored-chunk.ts';

const BLOCK_CELLS = 4096;
const BIOME_CELLS = 64;
const MIN_BLOCK_BITS = 4;
const MIN_BIOME_BITS = 1;
const AIRS = new Set(['minecraft:air', 'minecraft:cave_air', 'minecraft:void_air']);

export const isAirName = (name: string) => AIRS.has(namespaced(name));

export const holdsOnlyAir = (container: Compound | undefined) =>
  listField(container, 'palette', 'compound').every((entry) => isAirName(field(entry, 'Name', 'string') ?? ''));

function paletteOf<T extends 'compound' | 'string'>(container: Compound, type: T, maxSize: number) {
  const palette = listField(container, 'palette', type);
  if (palette.length === 0 || palette.length > maxSize)
    throw new Damage(`a section has a palette of ${palette.length}`);
  return palette;
}

export function readStates(container: Compound, states: BlockStates, dataVersion: number): SectionStates {
  const palette = paletteOf(container, 'compound', 2 ** 16).map((entry) => {
    const name = field(entry, 'Name', 'string');
    if (name === undefined) throw new Damage('a block in a palette has no name');
    const tags = field(entry, 'Properties', 'compound');
    const properties: Record<string, string | undefined> = {};
    for (const property in tags) properties[property] = field(tags, property, 'string');
    const state = states.resolve(name, properties, dataVersion);
    if (state !== undefined) return state;
    throw new Refusal(
      `Minecraft 1.21.11 has no block ${name}. Replace it on the server or with the mod that placed it`,
    );
  });
  if (palette.length === 1) return palette[0] as number;
  const cells = new Uint16Array(BLOCK_CELLS);
  unpack(field(container, 'data', 'longArray') ?? [], bitsFor(palette.length, MIN_BLOCK_BITS), palette, cells);
  return cells;
}

export function readBiomes(container: Compound): SectionBiomes {
  const palette = paletteOf(container, 'string', 2 ** 8);
  if (palette.length === 1) return palette[0] as string;
  const cells = new Uint8Array(BIOME_CELLS);
  const bits = bitsFor(palette.length, MIN_BIOME_BITS);
  unpack(field(container, 'data', 'longArray') ?? [], bits, [...palette.keys()], cells);
  return { palette, cells };
}

export function paletteOfStates(section: SectionStates): { palette: number[]; indexes?: Uint16Array } {
  if (typeof section === 'number') return { palette: [section] };
  if (section.length !== BLOCK_CELLS) throw new RangeError(`a section has ${section.length} cells`);
  return palettize(section);
}

const dataTag = (paletteSize: number, indexes: Uint16Array | undefined, minBits: number) =>
  indexes && paletteSize > 1 ? tag('longArray', pack(indexes, bitsFor(paletteSize, minBits))) : undefined;

export function statesTag(
  { palette, indexes }: ReturnType<typeof paletteOfStates>,
  states: BlockStates,
  dataVersion: number,
): Tag {
  const entries = palette.map((state): Compound => {
    const { name, properties } = states.describe(state, dataVersion);
    let tags: Compound | undefined;
    for (const property in properties) {
      tags ??= {};
      tags[property] = tag('string', properties[property] as string);
    }
    return { Name: tag('string', name), Properties: tags && tag('compound', tags) };
  });
  return tag('compound', {
    palette: listTag('compound', entries),
    data: dataTag(palette.length, indexes, MIN_BLOCK_BITS),
  });
}

export function biomesTag(biomes: SectionBiomes): Tag {
  if (typeof biomes === 'string') return tag('compound', { palette: listTag('string', [biomes]) });
  const { palette, indexes } = palettize(biomes.cells);
  if (indexes.length !== BIOME_CELLS || palette.some((index) => index >= biomes.palette.length)) {
    throw new RangeError("a section's biomes do not fit their palette");
  }
  const keys = palette.map((index) => biomes.palette[index] as string);
  return tag('compound', { palette: listTag('string', keys), data: dataTag(keys.length, indexes, MIN_BIOME_BITS) });
}

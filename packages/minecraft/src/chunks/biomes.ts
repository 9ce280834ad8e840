import type { Chunk } from '@yeow/game';
import { registries } from '../configuration/registries.ts';
import type { ByteWriter } from '../wire/bytes.ts';
import { bitsFor } from './palette.ts';

const MAX_PALETTE_BITS = 3;

const entries = registries.find(({ id }) => id === 'minecraft:worldgen/biome')?.entries ?? [];
const IDS = new Map(entries.map(({ key }, id) => [key, id]));
const PLAINS = IDS.get('minecraft:plains') as number;

/** A biome that clients were not told of, such as a data pack's, shows as plains. */
const idOf = (key: string): number => IDS.get(key) ?? PLAINS;

/** Writes a section's biomes in the smallest of the protocol's forms: one id, a palette, or plain ids. */
export function writeBiomes(out: ByteWriter, biomes: Chunk['biomes'][number]): void {
  if (typeof biomes === 'string') {
    out.u8(0).varint(idOf(biomes));
    return;
  }

  const ids = biomes.palette.map(idOf);
  const palette = [...new Set(ids)];
  const bits = bitsFor(palette.length);
  if (bits === 0) out.u8(0).varint(palette[0] as number);
  else if (bits > MAX_PALETTE_BITS) out.u8(bitsFor(IDS.size)).packed(translate(biomes.cells, ids), bitsFor(IDS.size));
  else {
    out.u8(bits).varint(palette.length);
    for (const id of palette) out.varint(id);
    const places = ids.map((id) => palette.indexOf(id));
    out.packed(translate(biomes.cells, places), bits);
  }
}

function translate(cells: Uint8Array, values: readonly number[]): Uint16Array {
  const translated = new Uint16Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) translated[cell] = values[cells[cell] as number] as number;
  return translated;
}

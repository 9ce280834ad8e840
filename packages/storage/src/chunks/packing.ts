import type { Long } from '../nbt/index.ts';
import { Damage } from '../regions/record.ts';

// Each long holds as many whole indexes as fit, the first in its lowest bits.

export const bitsFor = (paletteSize: number, minBits: number) => Math.max(minBits, 32 - Math.clz32(paletteSize - 1));

/** Fills `cells` with the palette's values. */
export function unpack(
  longs: readonly Long[],
  bits: number,
  palette: readonly number[],
  cells: Uint8Array | Uint16Array,
) {
  const perLong = Math.floor(64 / bits);
  const needed = Math.ceil(cells.length / perLong);
  if (longs.length !== needed)
    throw new Damage(`a section has ${longs.length} longs where its palette needs ${needed}`);
  const mask = (1 << bits) - 1;
  let cell = 0;
  for (const long of longs) {
    let high = long[0];
    let low = long[1];
    for (const end = Math.min(cell + perLong, cells.length); cell < end; cell++) {
      const index = low & mask;
      if (index >= palette.length) throw new Damage(`a section uses entry ${index} of a palette of ${palette.length}`);
      cells[cell] = palette[index] as number;
      low = (low >>> bits) | (high << (32 - bits));
      high >>= bits;
    }
  }
}

export function pack(indexes: Uint16Array, bits: number): Long[] {
  const perLong = Math.floor(64 / bits);
  const longs: Long[] = [];
  for (let first = 0; first < indexes.length; first += perLong) {
    let high = 0;
    let low = 0;
    for (let cell = Math.min(first + perLong, indexes.length) - 1; cell >= first; cell--) {
      high = (high << bits) | (low >>> (32 - bits));
      low = (low << bits) | (indexes[cell] as number);
    }
    longs.push([high, low]);
  }
  return longs;
}

/** By value: one more than its index in the palette being made. All zeros between calls. */
const places = new Uint16Array(2 ** 16);

/** The values in the order of their first use, and each cell's index among them. */
export function palettize(cells: Uint8Array | Uint16Array): { palette: number[]; indexes: Uint16Array } {
  const palette: number[] = [];
  const indexes = new Uint16Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const value = cells[cell] as number;
    let place = places[value] as number;
    if (place === 0) place = places[value] = palette.push(value);
    indexes[cell] = place - 1;
  }
  for (const value of palette) places[value] = 0;
  return { palette, indexes };
}

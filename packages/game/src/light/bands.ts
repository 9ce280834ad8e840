import { SECTION_COUNT } from '../world/dimensions.ts';

// Light is worked out for 32 cells at a time. A word has a bit for each of 32 heights in one column, lowest first, and
// a band is the 256 words of two sections. Heights count from the bottom of the section below the world: light has
// that section and one above the world as well, both of them air.

export const MAX_LEVEL = 15;
export const BAND_COUNT = (SECTION_COUNT + 2) / 2;

/** A word for each column, counting z, x from the high bits. */
export type Band = Int32Array;

/** Every chunk shares these two, so they are never written. */
export const NO_CELLS: Band = new Int32Array(256);
export const ALL_CELLS: Band = new Int32Array(256).fill(-1);

/** The bits of a band's word from a height up. */
export function bitsFrom(height: number, band: number): number {
  const bit = height - 32 * band;
  return bit <= 0 ? -1 : bit >= 32 ? 0 : -1 << bit;
}

export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}

// A place is a word among 3 by 3 chunks: its band, 2 bits each for its chunk's row and column, then 8 for its own
// column. There is a spare band under the lowest, and one over the highest.

export const CENTRE = 4;
export const BAND_STRIDE = 1 << 12;
export const PLACE_COUNT = (BAND_COUNT + 2) * BAND_STRIDE;
export const X_BITS = 0x30f;
export const Z_BITS = 0xcf0;

/** The place of a band's first word. `position` counts the chunks along x, then z, from 0 to 8. */
export function placeOf(position: number, band: number): number {
  return (band + 1) * BAND_STRIDE + ((Math.floor(position / 3) << 10) | ((position % 3) << 8));
}

export function bandOf(place: number): number {
  return (place >> 12) - 1;
}

export function positionOf(place: number): number {
  return ((place >> 10) & 3) * 3 + ((place >> 8) & 3);
}

/** One step along the axis with these bits. The carry runs through the bits between, into the next chunk. */
export function forward(place: number, axis: number): number {
  return (((place & axis) - axis) & axis) | (place & ~axis);
}

export function backward(place: number, axis: number): number {
  return (((place & axis) - 1) & axis) | (place & ~axis);
}

const gap = (chunk: number, offset: number) => [16 - offset, 0, offset + 1][chunk] ?? 16;
const DISTANCES = new Uint8Array(BAND_STRIDE).map(
  (_, place) => gap((place >> 8) & 3, place & 15) + gap(place >> 10, (place >> 4) & 15),
);

/** The steps from a place to the centre chunk. */
export function distanceOf(place: number): number {
  return DISTANCES[place & 0xfff] as number;
}

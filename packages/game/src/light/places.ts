import { LIGHT_SECTIONS } from './nibbles.ts';

// A place is a cell in a square of 3 by 3 chunks: its slot, then 12 bits of cell. A slot is a section of one of those
// chunks: its height, 2 bits of row and 2 of column. There is a spare slot under each chunk, and one over it.

export const CENTRE = 4;
export const SLOT_COUNT = (LIGHT_SECTIONS + 2) << 4;

/** `chunk` counts along x, then z, from 0 to 8. Section 0 is the one below the world. */
export function slotOf(chunk: number, section: number): number {
  return ((section + 1) << 4) | (Math.floor(chunk / 3) << 2) | (chunk % 3);
}

/** The bits of a place that hold its x, its y and its z. */
const AXIS_BITS = Int32Array.of(0x300f, 0x1f0f00, 0xc0f0);

/** The next place in a direction. The carry runs through the bits of the other axes, and so into the slot. */
export function step(place: number, direction: number): number {
  const bits = AXIS_BITS[direction >> 1] as number;
  return (((place & bits) - (direction & 1 ? bits : 1)) & bits) | (place & ~bits);
}

const gap = (chunk: number, offset: number) => [16 - offset, 0, offset + 1][chunk] ?? 0;
const DISTANCES = new Uint8Array(16 * 256).map(
  (_, index) => gap((index >> 8) & 3, index & 15) + gap(index >> 10, (index >> 4) & 15),
);

/** The steps from a place to the centre chunk. */
export function distanceOf(place: number): number {
  return DISTANCES[((place >> 4) & 0xf00) | (place & 0xff)] as number;
}

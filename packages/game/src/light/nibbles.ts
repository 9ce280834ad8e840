import { SECTION_COUNT, SECTION_VOLUME } from '../world/dimensions.ts';

export const MAX_LEVEL = 15;
/** Light has one more section below the world, and one above. Both are air. */
export const LIGHT_SECTIONS = SECTION_COUNT + 2;

/** A level for each cell of a section, two to a byte, the even cell in the low bits. Clients take this form. */
export type Nibbles = Uint8Array;

/** Every chunk shares these two, so they are never written. */
export const DARK: Nibbles = new Uint8Array(SECTION_VOLUME / 2);
export const BRIGHT: Nibbles = new Uint8Array(SECTION_VOLUME / 2).fill(0xff);

export function levelIn(nibbles: Nibbles, cell: number): number {
  return ((nibbles[cell >> 1] as number) >> ((cell & 1) << 2)) & 15;
}

export function setLevel(nibbles: Nibbles, cell: number, level: number): void {
  const shift = (cell & 1) << 2;
  nibbles[cell >> 1] = ((nibbles[cell >> 1] as number) & (0xf0 >> shift)) | (level << shift);
}

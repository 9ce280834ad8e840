import { SECTION_VOLUME } from '../world/dimensions.ts';

/** A level for each cell of a section, two to a byte, the even cell in the low bits. Clients take this form. */
export type Nibbles = Uint8Array;

/** Lowest first, from the section below the world to the one above it. A section with no light is undefined. */
export type LightSections = readonly (Nibbles | undefined)[];

/** Every section that is fully lit shares it, so it is never written. */
export const BRIGHT: Nibbles = new Uint8Array(SECTION_VOLUME / 2).fill(0xff);

export function levelIn(nibbles: Nibbles, cell: number): number {
  return ((nibbles[cell >> 1] as number) >> ((cell & 1) << 2)) & 15;
}

import { cellOf, MAX_Y, MIN_Y } from '../world/dimensions.ts';
import { DARK, levelIn, type Nibbles } from './nibbles.ts';

/** Lowest first, from the section below the world to the one above it. A section with no light is undefined. */
type Sections = readonly (Nibbles | undefined)[];

/** The light of a chunk at one moment. Its arrays are shared, and for reading only. */
export class ChunkLight {
  readonly hasSky: boolean;
  readonly skySections: Sections;
  readonly blockSections: Sections;

  constructor(sky: readonly Nibbles[] | undefined, block: readonly Nibbles[]) {
    this.hasSky = sky !== undefined;
    this.blockSections = block.map(unlessDark);
    this.skySections = sky?.map(unlessDark) ?? block.map(() => undefined);
  }

  /** From 0 to 15, whatever the time of day. Takes world coordinates, with any `y`. */
  sky(x: number, y: number, z: number): number {
    return levelAt(this.skySections, x, y, z);
  }

  block(x: number, y: number, z: number): number {
    return levelAt(this.blockSections, x, y, z);
  }
}

function unlessDark(nibbles: Nibbles): Nibbles | undefined {
  return nibbles === DARK ? undefined : nibbles;
}

function levelAt(sections: Sections, x: number, y: number, z: number): number {
  // A whole section away from any block, light no longer changes with height.
  const nearestY = Math.min(Math.max(y, MIN_Y - 16), MAX_Y + 16);
  return levelIn(sections[((nearestY - MIN_Y) >> 4) + 1] ?? DARK, cellOf(x, nearestY, z));
}

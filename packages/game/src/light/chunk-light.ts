import { cellOf, MAX_Y, MIN_Y } from '../world/dimensions.ts';
import { type LightSections, levelIn } from './nibbles.ts';

/** The light of a chunk at one moment. Its arrays are shared, and for reading only. */
export class ChunkLight {
  readonly hasSky: boolean;
  readonly skySections: LightSections;
  readonly blockSections: LightSections;

  constructor(sky: LightSections | undefined, block: LightSections) {
    this.hasSky = sky !== undefined;
    this.blockSections = block;
    this.skySections = sky ?? block.map(() => undefined);
  }

  /** From 0 to 15, whatever the time of day. Takes world coordinates, with any `y`. */
  sky(x: number, y: number, z: number): number {
    return levelAt(this.skySections, x, y, z);
  }

  block(x: number, y: number, z: number): number {
    return levelAt(this.blockSections, x, y, z);
  }
}

function levelAt(sections: LightSections, x: number, y: number, z: number): number {
  // A whole section away from any block, light no longer changes with height.
  const nearestY = Math.min(Math.max(y, MIN_Y - 16), MAX_Y + 16);
  const nibbles = sections[((nearestY - MIN_Y) >> 4) + 1];
  return nibbles ? levelIn(nibbles, cellOf(x, nearestY, z)) : 0;
}

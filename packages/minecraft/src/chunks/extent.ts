import { type Environment, MIN_Y, SECTION_COUNT } from '@yeow/game';

/** The sections of a chunk that a client knows of: from `first`, up to but not including `end`. */
export interface Extent {
  readonly first: number;
  readonly end: number;
}

const Y_0_TO_255: Extent = { first: -MIN_Y / 16, end: -MIN_Y / 16 + 16 };

/** These follow the dimension types that the configuration state sends. */
export const EXTENTS: Record<Environment, Extent> = {
  NORMAL: { first: 0, end: SECTION_COUNT },
  NETHER: Y_0_TO_255,
  THE_END: Y_0_TO_255,
};

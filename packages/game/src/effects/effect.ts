import type { ItemType } from '../materials/materials.ts';
import type { Point } from '../world/dimensions.ts';

/** The sliders of a client's volume, in the game's own order. */
export const SOUND_SOURCES = [
  'master',
  'music',
  'record',
  'weather',
  'block',
  'hostile',
  'neutral',
  'player',
  'ambient',
  'voice',
  'ui',
] as const;

export interface Sound {
  readonly key: string;
  readonly at: Point;
  readonly volume: number;
  readonly pitch: number;
  /** Its place in `SOUND_SOURCES`. The master volume, unless given. */
  readonly source?: number;
}

/** Each kind of particle takes what it needs of `rgb`, `size`, `state` and `item`. */
export interface Particles {
  /** Without its namespace. */
  readonly name: string;
  readonly at: Point;
  readonly spread: Point;
  readonly count: number;
  readonly speed: number;
  /** Shown from afar, and to players who have turned particles down. */
  readonly isForced: boolean;
  readonly rgb: number;
  readonly size: number;
  readonly state: number | undefined;
  readonly item: ItemType | undefined;
}

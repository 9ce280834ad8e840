import type { Environment } from '../chunks/index.ts';

/** What fills the chunks that were never saved. */
export type Terrain =
  /** `layers` are block keys, one for each y from the bottom of the world. */
  | { readonly kind: 'flat'; readonly layers: readonly string[]; readonly biome: string }
  | { readonly kind: 'void'; readonly biome: string }
  | { readonly kind: 'noise' }
  /** A generator that Yeow lacks, such as vanilla's own. What it never made is empty. */
  | { readonly kind: 'foreign'; readonly worldType: 'NORMAL' | 'LARGE_BIOMES' | 'AMPLIFIED' | undefined };

export interface Weather {
  readonly isRaining: boolean;
  readonly isThundering: boolean;
  /** Until the rain starts or stops by itself. 0 means that no time has been drawn. */
  readonly rainTicks: number;
  readonly thunderTicks: number;
  /** For this long, neither starts. */
  readonly clearTicks: number;
}

export interface Border {
  readonly centerX: number;
  readonly centerZ: number;
  /** The length of a side. */
  readonly size: number;
  /** While `movingTicks` is above 0, the size that it will have after that long. */
  readonly targetSize: number;
  readonly movingTicks: number;
  readonly damageAmount: number;
  readonly damageBuffer: number;
  readonly warningDistance: number;
  readonly warningSeconds: number;
}

export interface Spawn {
  /** The block that a new player's feet are in. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly pitch: number;
}

/** All that Yeow models of a world, but for its chunks. */
export interface Level {
  readonly environment: Environment;
  readonly terrain: Terrain;
  readonly seed: bigint;
  readonly ageTicks: number;
  /** Counts on past the end of a day, which gives the moon its phase. */
  readonly dayTicks: number;
  readonly weather: Weather;
  readonly difficulty: 'peaceful' | 'easy' | 'normal' | 'hard';
  readonly spawn: Spawn;
  /** Every rule of `GAME_RULES`, by its camelCase name. */
  readonly gameRules: Readonly<Record<string, boolean | number>>;
  readonly border: Border;
}

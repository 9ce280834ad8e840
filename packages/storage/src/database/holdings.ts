import type { PlayerRecord } from './player-state.ts';

/** Something in a world that is not a block, such as a dropped item. */
export interface SavedEntity {
  readonly uuid: string;
  readonly world: string;
  readonly chunkX: number;
  readonly chunkZ: number;
  /** Such as `minecraft:item`. */
  readonly type: string;
  /** Stored as JSON. */
  readonly state: unknown;
}

/** Whatever has gained or lost items since the last commit. All of it is committed, or none. */
export interface Holdings {
  readonly players: PlayerRecord[];
  readonly entities: SavedEntity[];
  /** By UUID. */
  readonly removedEntities: string[];
}

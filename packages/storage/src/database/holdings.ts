import type { Change } from './entries.ts';
import type { Topic } from './holders.ts';
import type { PlayerRecord } from './player-state.ts';

export interface ChunkPosition {
  readonly chunkX: number;
  readonly chunkZ: number;
}

/** Something in a world that is not a block, such as a dropped item. */
export interface SavedEntity extends ChunkPosition {
  readonly uuid: string;
  readonly world: string;
  /** Such as `minecraft:item`. */
  readonly type: string;
  /** Stored as JSON. */
  readonly state: unknown;
}

/** A block that is kept in the database until its region has it. */
export interface SavedBlock extends ChunkPosition {
  readonly world: string;
  /** `(y + 64) << 8 | z << 4 | x`, with x and z inside the chunk. */
  readonly cell: number;
  /** Such as `minecraft:hopper[enabled=true,facing=down]`: an id would change with the version. */
  readonly state: string;
  /** As `entityToText` gives it. */
  readonly entity: string | undefined;
}

export type Note = Change & { readonly topic: Topic };

/** Whatever has gained or lost items since the last commit. All of it is committed, or none. */
export interface Holdings {
  readonly players: PlayerRecord[];
  readonly entities: SavedEntity[];
  /** By UUID. */
  readonly removedEntities: string[];
  readonly blocks: SavedBlock[];
  /** What must be true of the same moment. */
  notes?: Note[];
}

/** What the database has of a world that is being opened. */
export interface WorldClaim {
  /** The chunks that have blocks in the database. */
  readonly chunks: readonly ChunkPosition[];
  /** How many were dropped, because they were of another world with that name. */
  readonly dropped: { readonly blocks: number; readonly entities: number };
}

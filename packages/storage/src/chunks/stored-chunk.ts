import type { EntityRegion } from '../entities/found.ts';

/** What Minecraft 1.21.11 writes, and so what a new chunk or world is given. */
export const DATA_VERSION = 4671;
/** Minecraft 1.21. */
export const OLDEST_DATA_VERSION = 3953;

/** A block type, in a form that can cross threads. Its states count through its properties like digits. */
export interface BlockKind {
  /** Such as `minecraft:oak_sign`. */
  readonly key: string;
  readonly firstState: number;
  readonly defaultState: number;
  /** The most significant first, each with its values in the order of their states. */
  readonly properties: readonly (readonly [name: string, values: readonly string[]])[];
  /** The type of its block entity, such as `minecraft:sign`, if it has one. */
  readonly entity: string | undefined;
}

/** One state that fills the section, or a state for each of its 4,096 cells, counting y, z, x from the high bits. */
export type SectionStates = number | Uint16Array;

/** One biome key, or one for each of 64 cubes of 4 blocks a side, counting y, z, x from the high bits. */
export type SectionBiomes = string | { readonly palette: readonly string[]; readonly cells: Uint8Array };

/** The data of a sign, head, chest or the like. It has no position of its own, and is never changed. */
export interface BlockEntity {
  /** Such as `minecraft:sign`. */
  readonly type: string;
  /** The version whose format `saved` has. */
  readonly dataVersion: number;
  /** All of its NBT but for the type and the position. Only storage reads it. */
  readonly saved: Uint8Array;
  /** What a player may see of it, in today's format, as NBT with a nameless root. Never a container's items. */
  readonly shown: Uint8Array | undefined;
}

/** Every list has 24 sections, from y -64 up. In the Nether and the End, those outside y 0 to 255 are air. */
export interface StoredChunk {
  readonly x: number;
  readonly z: number;
  readonly sections: readonly SectionStates[];
  readonly biomes: readonly SectionBiomes[];
  /** By `(y + 64) << 8 | z << 4 | x`, with x and z inside the chunk. */
  readonly blockEntities: ReadonlyMap<number, BlockEntity>;
  /** What the chunk was read with that Yeow does not model. Only storage reads it. A new chunk has none. */
  readonly rest: Uint8Array | undefined;
}

export type ChunkReading =
  | { readonly kind: 'stored'; readonly chunk: StoredChunk }
  /** Never saved, or saved by vanilla before it was fully generated. */
  | { readonly kind: 'absent' }
  /** Damaged. A copy of its bytes is on disk, and `problem` says where, so the chunk may be made anew. */
  | { readonly kind: 'setAside'; readonly problem: string }
  /** Sound, perhaps, but not for this version to read. It must not be written. */
  | { readonly kind: 'refused'; readonly problem: string };

/** The chunks of one world. */
export interface ChunkStore {
  /** Sees every write that was called before it. Rejects if the disk fails, which a later call may not. */
  read(x: number, z: number): Promise<ChunkReading>;
  has(x: number, z: number): Promise<boolean>;
  /**
   * Resolves once the chunk would survive a power cut. If it rejects, the stored chunk is whole, in its old state or
   * its new one, and the caller tries again. Neither side changes the chunk's arrays afterwards.
   */
  write(chunk: StoredChunk): Promise<void>;
  /** Waits for the writes under way. */
  close(): Promise<void>;
}

export type Environment = 'NORMAL' | 'NETHER' | 'THE_END';

/** Opens the chunks of any number of worlds, which share its threads. */
export interface ChunkStores {
  /** `regionDir` is made on the first write. Damaged chunks are copied to `asideDir`. */
  open(options: { regionDir: string; asideDir: string; environment: Environment }): ChunkStore;
  /** Reads a file of an `entities` folder, unless it still has that fingerprint. */
  readEntities(path: string, fingerprint: string | undefined): Promise<EntityRegion | undefined>;
  /** Ends the threads. */
  close(): Promise<void>;
}

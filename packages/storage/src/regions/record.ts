export const GZIP = 1;
export const ZLIB = 2;
export const UNCOMPRESSED = 3;
export const LZ4 = 4;
/** An algorithm that a mod supplies. */
export const CUSTOM = 127;

/** For a chunk's NBT, inflated. Terrain takes about 50 KiB. */
export const MAX_CHUNK_BYTES = 32 * 2 ** 20;

/** A chunk's NBT, compressed. */
export interface ChunkRecord {
  readonly compression: number;
  readonly bytes: Uint8Array;
}

/** The bytes are not what any version of the game wrote. The message is the cause alone. */
export class Damage extends Error {}

/** The chunk may be sound, but Yeow cannot hold it. The message is the cause and the remedy. */
export class Refusal extends Error {}

export const tooLarge = () =>
  new Refusal(`it is larger than ${MAX_CHUNK_BYTES / 2 ** 20} MiB. Empty some of its containers in Paper or vanilla`);

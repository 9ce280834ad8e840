import type { TaskResult } from '@yeow/catalogue';
import { getBlocks } from './server.ts';
import { send, type TaskOptions } from './tasks.ts';

const AIR = 'minecraft:air';

const bytesOf = (base64: string): ArrayBuffer => Uint8Array.fromBase64(base64).buffer as ArrayBuffer;
const isColumn = (x: number, z: number): boolean => (x & 15) === x && (z & 15) === z;

/** Which chunk it is. */
export type ChunkData = TaskResult<'world.getChunkAt'>;

/** A handle on a column of 16 by 16 blocks. Its coordinates are those of a block, shifted right by 4. */
export class Chunk {
  /** In chunks. */
  readonly x: number;
  /** In chunks. */
  readonly z: number;
  /** The world's name. */
  readonly world: string;

  /** Makes a handle without loading the chunk. */
  constructor(x: number, z: number, world: string) {
    this.x = x;
    this.z = z;
    this.world = world;
  }

  /** Makes a handle from plain data. */
  static from({ x, z, world }: ChunkData): Chunk {
    return new Chunk(x, z, world);
  }

  /** Reads the type of every block in one task. */
  async getSnapshot(options?: TaskOptions): Promise<ChunkSnapshot> {
    return ChunkSnapshot.fromRaw(await send('chunk.getSnapshot', { ...this }, options));
  }

  /** Reads the highest block of each column, as for a map. */
  async getTopSnapshot(withHeight = false, options?: TaskOptions): Promise<ChunkTopSnapshot> {
    return ChunkTopSnapshot.fromRaw(await send('chunk.getTopSnapshot', { ...this, withHeight }, options));
  }
}

/** The block types of a chunk at one moment. Its x and z go from 0 to 15, and its y is the world's. */
export class ChunkSnapshot {
  /** Indices into `blocks`, by `((y - minY) * 16 + z) * 16 + x`. */
  readonly data: Uint16Array;
  /** The y of the lowest layer. */
  readonly minY: number;
  /** The number of layers. */
  readonly height: number;
  /** Every block type. */
  readonly blocks: readonly string[];

  /** For a task's result, use {@link fromRaw}. */
  constructor(data: Uint16Array, minY: number, height: number, blocks: readonly string[]) {
    this.data = data;
    this.minY = minY;
    this.height = height;
    this.blocks = blocks;
  }

  /** Decodes the result of `chunk.getSnapshot`. */
  static async fromRaw({ data, minY, height }: TaskResult<'chunk.getSnapshot'>): Promise<ChunkSnapshot> {
    return new ChunkSnapshot(new Uint16Array(bytesOf(data)), minY, height, await getBlocks());
  }

  /** The index into `blocks`. 0 outside the chunk. */
  getBlockIndex(x: number, y: number, z: number): number {
    return (isColumn(x, z) ? this.data[((y - this.minY) * 16 + z) * 16 + x] : 0) ?? 0;
  }

  /** The type. Air outside the chunk. */
  getBlock(x: number, y: number, z: number): string {
    return this.blocks[this.getBlockIndex(x, y, z)] ?? AIR;
  }
}

/** The highest block of each column of a chunk at one moment. Its x and z go from 0 to 15. */
export class ChunkTopSnapshot {
  /** Indices into `blocks`, by `z * 16 + x`. */
  readonly data: Uint16Array;
  /** Every block type. */
  readonly blocks: readonly string[];
  /** The y of each of those blocks, if that was asked for. */
  readonly height: Int16Array | undefined;

  /** For a task's result, use {@link fromRaw}. */
  constructor(data: Uint16Array, blocks: readonly string[], height?: Int16Array) {
    this.data = data;
    this.blocks = blocks;
    this.height = height;
  }

  /** Decodes the result of `chunk.getTopSnapshot`. */
  static async fromRaw({ data, height }: TaskResult<'chunk.getTopSnapshot'>): Promise<ChunkTopSnapshot> {
    const heights = height ? new Int16Array(bytesOf(height)) : undefined;
    return new ChunkTopSnapshot(new Uint16Array(bytesOf(data)), await getBlocks(), heights);
  }

  /** The index into `blocks`. 0 outside the chunk. */
  getTopIndex(x: number, z: number): number {
    return (isColumn(x, z) ? this.data[z * 16 + x] : 0) ?? 0;
  }

  /** The type. Air for an empty column. */
  getTop(x: number, z: number): string {
    return this.blocks[this.getTopIndex(x, z)] ?? AIR;
  }

  /** The y. Null without heights, and outside the chunk. */
  getTopHeight(x: number, z: number): number | null {
    return (isColumn(x, z) ? this.height?.[z * 16 + x] : null) ?? null;
  }
}

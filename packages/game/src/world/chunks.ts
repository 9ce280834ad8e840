import type { Log } from '@yeow/catalogue';
import { logFailure } from '../actions/failure.ts';
import { Chunk } from './chunk.ts';
import { chunkKey } from './dimensions.ts';
import type { TerrainSource } from './terrain.ts';

/** Looking ahead stops at this many chunks under way. A task's chunk is always asked for. */
const MAX_PREFETCHING = 128;

interface Waiter {
  use(chunk: Chunk): void;
  fail(error: unknown): void;
}

/** The chunks in memory, and those on their way. */
export class Chunks {
  readonly #terrain: TerrainSource;
  readonly #log: Log;
  readonly #loaded = new Map<number, Chunk>();
  readonly #coming = new Map<number, Waiter[]>();
  /** Those that a sweep has to look at: not kept, and untouched when last seen. */
  readonly #droppable = new Set<Chunk>();
  /** Runs of reads and writes mostly stay within one chunk. */
  #latest: Chunk | undefined;
  /** Views ask again every tick, so only the first failure of a series is logged. */
  #quiet = false;

  constructor(terrain: TerrainSource, log: Log) {
    this.#terrain = terrain;
    this.#log = log;
  }

  loaded(chunkX: number, chunkZ: number): Chunk | undefined {
    const latest = this.#latest;
    if (latest !== undefined && latest.x === chunkX && latest.z === chunkZ) return latest;
    const chunk = this.#loaded.get(chunkKey(chunkX, chunkZ));
    if (chunk) {
      chunk.recentlyUsed = true;
      this.#latest = chunk;
    }
    return chunk;
  }

  /** For a chunk that is not loaded. Uses run in order the moment it arrives, so that no later one overtakes them. */
  onArrival<T>(chunkX: number, chunkZ: number, use: (chunk: Chunk) => T): Promise<T> {
    return new Promise((resolve, fail) => {
      this.#request(chunkX, chunkZ).push({ use: (chunk) => resolve(use(chunk)), fail });
    });
  }

  /** Asks for a chunk that is not loaded, unless the terrain source has enough to do. */
  prefetch(chunkX: number, chunkZ: number): void {
    if (this.#coming.size < MAX_PREFETCHING) this.#request(chunkX, chunkZ);
  }

  /** Loads a chunk for good. */
  async keep(chunkX: number, chunkZ: number): Promise<void> {
    const chunk = this.loaded(chunkX, chunkZ) ?? (await this.onArrival(chunkX, chunkZ, (arrived) => arrived));
    this.#droppable.delete(chunk);
  }

  /** Drops the untouched chunks that nobody has seen or used since the last sweep. */
  sweep(): void {
    this.#latest = undefined;
    for (const chunk of this.#droppable) {
      if (chunk.revision > 0) this.#droppable.delete(chunk);
      else if (chunk.recentlyUsed || chunk.viewers.size > 0) chunk.recentlyUsed = false;
      else {
        this.#droppable.delete(chunk);
        this.#loaded.delete(chunkKey(chunk.x, chunk.z));
      }
    }
  }

  close(): Promise<void> {
    this.#quiet = true;
    return this.#terrain.close();
  }

  #request(chunkX: number, chunkZ: number): Waiter[] {
    const key = chunkKey(chunkX, chunkZ);
    const known = this.#coming.get(key);
    if (known) return known;

    const waiters: Waiter[] = [];
    this.#coming.set(key, waiters);
    this.#terrain.generate(chunkX, chunkZ).then(
      (data) => this.#arrive(new Chunk(chunkX, chunkZ, data), waiters),
      (error) => {
        this.#coming.delete(key);
        if (!this.#quiet) logFailure(this.#log, `Generating chunk ${chunkX}, ${chunkZ}`, error);
        this.#quiet = true;
        for (const waiter of waiters) waiter.fail(error);
      },
    );
    return waiters;
  }

  #arrive(chunk: Chunk, waiters: readonly Waiter[]): void {
    const key = chunkKey(chunk.x, chunk.z);
    this.#quiet = false;
    this.#coming.delete(key);
    this.#loaded.set(key, chunk);
    this.#droppable.add(chunk);
    for (const waiter of waiters) {
      try {
        waiter.use(chunk);
      } catch (error) {
        waiter.fail(error);
      }
    }
  }
}

import { type Log, TaskError } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import { logFailure } from '../actions/failure.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import type { Chunk } from './chunk.ts';
import { chunkKey } from './dimensions.ts';

/** Looking ahead stops at this many chunks under way. A task's chunk is always asked for. */
const MAX_PREFETCHING = 128;

/** The type of the `TaskError` for a caller who cannot wait for a chunk. */
export const UNLOADED_CHUNK = 'UnloadedChunkException';

interface Waiter {
  use(chunk: Chunk): void;
  fail(error: unknown): void;
}

interface Parts {
  readonly log: Log;
  readonly immediacy: Immediacy;
}

/** One world's chunks in memory, and those on their way. */
export class Chunks {
  readonly #worldName: string;
  readonly #fetch: (chunkX: number, chunkZ: number) => Promise<Chunk>;
  readonly #log: Log;
  readonly #immediacy: Immediacy;
  readonly #loaded = new Map<number, Chunk>();
  readonly #coming = new Map<number, { waiters: Waiter[]; settled: Promise<void> }>();
  /** Those that failed to load. Looking ahead leaves them alone until the next sweep. */
  readonly #failed = new Set<number>();
  readonly #watchers: ((chunk: Chunk) => void)[] = [];
  /** Runs of reads and writes mostly stay within one chunk. */
  #latest: Chunk | undefined;
  /** Views keep asking, so after one failure none is logged until there has been a sweep without any. */
  #quiet = false;

  constructor(worldName: string, fetch: (chunkX: number, chunkZ: number) => Promise<Chunk>, { log, immediacy }: Parts) {
    this.#worldName = worldName;
    this.#fetch = fetch;
    this.#log = log;
    this.#immediacy = immediacy;
  }

  get count(): number {
    return this.#loaded.size;
  }

  get hasFailures(): boolean {
    return this.#failed.size > 0;
  }

  all(): IteratorObject<Chunk> {
    return this.#loaded.values();
  }

  /** Tells of each chunk that arrives from now on, ahead of whatever waits for it. */
  watch(watcher: (chunk: Chunk) => void): void {
    this.#watchers.push(watcher);
  }

  /** Does not count as a use. */
  peek(chunkX: number, chunkZ: number): Chunk | undefined {
    return this.#loaded.get(chunkKey(chunkX, chunkZ));
  }

  loaded(chunkX: number, chunkZ: number): Chunk | undefined {
    const latest = this.#latest;
    if (latest !== undefined && latest.x === chunkX && latest.z === chunkZ) return latest;
    const chunk = this.peek(chunkX, chunkZ);
    if (chunk) {
      chunk.recentlyUsed = true;
      this.#latest = chunk;
    }
    return chunk;
  }

  /** Uses a chunk now if it is loaded, and otherwise when it arrives. Fails for one that was refused. */
  use<T>(chunkX: number, chunkZ: number, use: (chunk: Chunk) => T): Eventually<T> {
    const chunk = this.loaded(chunkX, chunkZ);
    return chunk ? use(usable(chunk)) : this.onArrival(chunkX, chunkZ, (arrived) => use(usable(arrived)));
  }

  /** For a caller who cannot wait. */
  require(chunkX: number, chunkZ: number): Chunk {
    const chunk = this.loaded(chunkX, chunkZ);
    if (!chunk) throw this.#unloaded(chunkX, chunkZ);
    return usable(chunk);
  }

  /**
   * For a chunk that is not loaded. Uses run in order the moment it arrives, so that no later one overtakes them.
   * Throws for a caller who cannot wait, and asks for nothing.
   */
  onArrival<T>(chunkX: number, chunkZ: number, use: (chunk: Chunk) => T): Promise<T> {
    if (this.#immediacy.isOn) throw this.#unloaded(chunkX, chunkZ);
    return new Promise((resolve, fail) => {
      this.#request(chunkX, chunkZ).push({ use: (chunk) => resolve(use(chunk)), fail });
    });
  }

  /** Asks for a chunk that will be needed, unless enough are on their way. */
  prefetch(chunkX: number, chunkZ: number): void {
    if (this.loaded(chunkX, chunkZ) || this.hasFailed(chunkX, chunkZ)) return;
    if (this.#coming.size < MAX_PREFETCHING) this.#request(chunkX, chunkZ);
  }

  hasFailed(chunkX: number, chunkZ: number): boolean {
    return this.hasFailures && this.#failed.has(chunkKey(chunkX, chunkZ));
  }

  /** Resolves when the chunks that are on their way have arrived, and what waits for them has run. */
  async settled(): Promise<void> {
    await Promise.all(this.#coming.values().map(({ settled }) => settled));
  }

  /** The chunks that have not been used since the last call. */
  idle(): Chunk[] {
    this.#latest = undefined;
    if (this.#failed.size === 0) this.#quiet = false;
    this.#failed.clear();
    const idle: Chunk[] = [];
    for (const chunk of this.#loaded.values()) {
      if (!chunk.recentlyUsed) idle.push(chunk);
      chunk.recentlyUsed = false;
    }
    return idle;
  }

  drop(chunk: Chunk): void {
    this.#latest = undefined;
    chunk.openEntities?.closeAll();
    if (this.peek(chunk.x, chunk.z) === chunk) this.#loaded.delete(chunkKey(chunk.x, chunk.z));
  }

  #unloaded(chunkX: number, chunkZ: number): TaskError {
    const place = `${chunkX}, ${chunkZ} of ${this.#worldName} (from x ${chunkX * 16}, z ${chunkZ * 16})`;
    return new TaskError(`Chunk ${place} is not loaded. Load it first, with loadChunk`, UNLOADED_CHUNK);
  }

  #request(chunkX: number, chunkZ: number): Waiter[] {
    const key = chunkKey(chunkX, chunkZ);
    const known = this.#coming.get(key);
    if (known) return known.waiters;

    const waiters: Waiter[] = [];
    const settled = this.#fetch(chunkX, chunkZ).then(
      (chunk) => this.#arrive(chunk, waiters),
      (error) => {
        this.#coming.delete(key);
        this.#failed.add(key);
        if (!this.#quiet) this.#report(chunkX, chunkZ, error);
        for (const waiter of waiters) waiter.fail(error);
      },
    );
    this.#coming.set(key, { waiters, settled });
    return waiters;
  }

  #report(chunkX: number, chunkZ: number, error: unknown): void {
    this.#quiet = true;
    if (error instanceof TaskError) this.#log.error(error.message);
    else logFailure(this.#log, `Generating chunk ${chunkX}, ${chunkZ}`, error);
  }

  #arrive(chunk: Chunk, waiters: readonly Waiter[]): void {
    const key = chunkKey(chunk.x, chunk.z);
    this.#failed.delete(key);
    this.#coming.delete(key);
    this.#loaded.set(key, chunk);
    try {
      for (const watcher of this.#watchers) watcher(chunk);
    } catch (error) {
      logFailure(this.#log, `Resuming chunk ${chunk.x}, ${chunk.z}`, error);
    }
    for (const waiter of waiters) {
      try {
        waiter.use(chunk);
      } catch (error) {
        waiter.fail(error);
      }
    }
  }
}

export function usable(chunk: Chunk): Chunk {
  if (chunk.refusal !== undefined) throw new TaskError(chunk.refusal, 'IllegalStateException');
  return chunk;
}

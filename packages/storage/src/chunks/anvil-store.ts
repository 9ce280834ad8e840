import type { Gate } from '../regions/gate.ts';
import { Refusal } from '../regions/record.ts';
import { type RegionPlace, regionPath } from '../regions/region-file.ts';
import { RegionFolder } from '../regions/region-folder.ts';
import { StorageError } from '../storage-error.ts';
import type { CodecPool } from './codec-pool.ts';
import type { ChunkReading, ChunkStore, Environment, StoredChunk } from './stored-chunk.ts';

/** Reads and writes under way in one world. */
const MAX_CALLS = 2 ** 18;
const ABSENT = { kind: 'absent' } as const;

export interface AnvilStoreOptions {
  readonly place: RegionPlace;
  readonly environment: Environment;
  readonly pool: CodecPool;
  readonly openFiles: Gate;
  readonly onClosed: () => void;
}

/** One world's chunks: bytes from its regions, meaning from the pool, and every failure put into words. */
export class AnvilStore implements ChunkStore {
  readonly #options: AnvilStoreOptions;
  readonly #regions: RegionFolder;
  readonly #calls = new Set<Promise<unknown>>();
  #isClosed = false;

  constructor(options: AnvilStoreOptions) {
    this.#options = options;
    this.#regions = new RegionFolder(options.place, options.openFiles);
  }

  read(x: number, z: number): Promise<ChunkReading> {
    if (!this.#isClosed && this.#regions.isKnownAbsent(x, z)) return Promise.resolve(ABSENT);
    return this.#call('read', x, z, () => this.#read(x, z));
  }

  /** The header alone does not tell, since it also lists the chunks that vanilla has only begun. */
  async has(x: number, z: number): Promise<boolean> {
    return (await this.read(x, z)).kind !== 'absent';
  }

  write(chunk: StoredChunk): Promise<void> {
    const { pool, environment } = this.#options;
    const { x, z } = chunk;
    return this.#call('saved', x, z, () => this.#regions.write(x, z, pool.encode(chunk, environment)));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#calls);
    this.#options.onClosed();
  }

  async #read(x: number, z: number): Promise<ChunkReading> {
    const { pool, environment, place } = this.#options;
    const refused = (cause: string): ChunkReading => ({
      kind: 'refused',
      problem: `${this.#name(x, z)} is not loaded, and stays as it is: ${cause}.`,
    });
    const setAside = (cause: string, copy: string): ChunkReading => ({
      kind: 'setAside',
      problem: `${this.#name(x, z)} is damaged: ${cause}. A copy is in ${copy}.`,
    });
    try {
      const found = await this.#regions.read(x, z);
      if (found.kind === 'absent') return found;
      if (found.kind === 'damaged') return setAside(found.cause, found.copy);
      const decoded = await pool.decode(found.record, { x, z, environment });
      if (decoded.kind === 'stored' || decoded.kind === 'absent') return decoded;
      if (decoded.kind === 'refused') return refused(decoded.cause);
      return setAside(decoded.cause, await place.aside.keepChunk(x, z, found.raw));
    } catch (error) {
      if (error instanceof Refusal) return refused(error.message);
      throw error;
    }
  }

  async #call<T>(done: 'read' | 'saved', x: number, z: number, start: () => Promise<T>): Promise<T> {
    let call: Promise<T> | undefined;
    try {
      if (this.#isClosed) throw new Error('its world is closed');
      if (this.#calls.size >= MAX_CALLS) throw new Error(`${MAX_CALLS} chunks are waiting for the disk`);
      call = start();
      this.#calls.add(call);
      return await call;
    } catch (cause) {
      throw new StorageError(`${this.#name(x, z)} could not be ${done}: ${(cause as Error).message}`, { cause });
    } finally {
      if (call) this.#calls.delete(call);
    }
  }

  #name(x: number, z: number): string {
    return `Chunk ${x}, ${z} of ${regionPath(this.#options.place.dir, x >> 5, z >> 5)}`;
  }
}

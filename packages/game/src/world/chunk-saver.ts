import { setImmediate as breathe } from 'node:timers/promises';
import { Turns } from '@yeow/catalogue';
import type { Chunk } from './chunk.ts';

/** Handed over at a stretch, which takes a millisecond or two. */
const CHUNKS_PER_SLICE = 16;
/** Written together, so that they share their syncs. */
const CHUNKS_PER_GROUP = 256;
/** With this many waiting, no more chunks are loaded until some are saved. */
const MAX_BACKLOG = 4096;

/** Takes one world's changed chunks to its store, a group at a time. */
export class ChunkSaver {
  readonly #store: (chunk: Chunk) => Promise<void>;
  readonly #waiting = new Map<Chunk, PromiseWithResolvers<void>>();
  readonly #turns = new Turns();
  #group: Promise<unknown> | undefined;
  #isPlanned = false;

  /** `store` takes the chunk as it is at the call. */
  constructor(store: (chunk: Chunk) => Promise<void>) {
    this.#store = store;
  }

  /** Resolves when there is room for more changes, if there is none now. */
  get congestion(): Promise<unknown> | undefined {
    return this.#waiting.size >= MAX_BACKLOG ? (this.#group ?? this.#turns.settled) : undefined;
  }

  /** Resolves once the chunk is stored as it is now, or newer. After a failure it still counts as unsaved. */
  save(chunk: Chunk): Promise<void> {
    const saving = this.#waiting.get(chunk) ?? Promise.withResolvers<void>();
    this.#waiting.set(chunk, saving);
    this.#plan();
    return saving.promise;
  }

  /** Runs `work` between two groups, with nothing else writing the world. */
  alone<T>(work: () => Promise<T>): Promise<T> {
    return this.#turns.take(work);
  }

  /** Lets go of the chunks that wait, unsaved. */
  abandon(): void {
    for (const { resolve } of this.#waiting.values()) resolve();
    this.#waiting.clear();
  }

  #plan(): void {
    if (this.#isPlanned || this.#waiting.size === 0) return;
    this.#isPlanned = true;
    this.alone(async () => {
      this.#group = this.#writeGroup();
      await this.#group;
      this.#group = undefined;
      this.#isPlanned = false;
      this.#plan();
    });
  }

  async #writeGroup(): Promise<void> {
    const writes: Promise<void>[] = [];
    // The group is fixed first, so that no chunk is in it twice.
    for (const [chunk, saving] of this.#waiting.entries().take(CHUNKS_PER_GROUP).toArray()) {
      if (!this.#waiting.delete(chunk)) continue;
      writes.push(this.#write(chunk).then(saving.resolve, saving.reject));
      if (writes.length % CHUNKS_PER_SLICE === 0) await breathe();
    }
    await Promise.all(writes);
  }

  async #write(chunk: Chunk): Promise<void> {
    if (chunk.isSaved) return;
    const { revision } = chunk;
    await this.#store(chunk);
    chunk.savedRevision = revision;
  }
}

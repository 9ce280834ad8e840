import type { Caller } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { Chunk } from './chunk.ts';
import type { Chunks } from './chunks.ts';
import { chunkOf } from './dimensions.ts';

/** In chunks: enough to light those that a client needs before it draws the one that it stands in. */
export const SPAWN_RADIUS = 2;

/** Holding one more lets go of the oldest. */
const MAX_HELD_CHUNKS = 4096;

/** Decides which of a world's chunks stay in memory: the spawn's, those in view or in use, and those that are held. */
export class Retention {
  readonly #chunks: Chunks;
  readonly #spawn: () => { x: number; z: number };
  readonly #save: (chunk: Chunk) => Promise<void>;
  /** Each with who holds it, by name. */
  readonly #held = new Map<Chunk, Map<string, Caller>>();
  readonly #leaving = new Set<Chunk>();

  constructor(chunks: Chunks, spawn: () => { x: number; z: number }, save: (chunk: Chunk) => Promise<void>) {
    this.#chunks = chunks;
    this.#spawn = spawn;
    this.#save = save;
  }

  /** Lasts until the caller releases the chunk, or is unloaded. */
  hold(chunk: Chunk, caller: Caller): void {
    this.#held.set(chunk, (this.#held.get(chunk) ?? new Map<string, Caller>()).set(caller.name, caller));
    const [oldest = chunk] = this.#held.keys();
    if (this.#held.size > MAX_HELD_CHUNKS) this.#held.delete(oldest);
  }

  /** Ends a hold, and unloads the chunk, saving it first. False if it is still needed. */
  release(chunk: Chunk, caller: Caller): Eventually<boolean> {
    this.#held.get(chunk)?.delete(caller.name);
    return chunk.isSaved || this.#isNeeded(chunk) ? this.#drop(chunk) : this.#save(chunk).then(() => this.#drop(chunk));
  }

  /** Unloads the chunks that nobody has needed since the last sweep. One that cannot be saved stays. */
  sweep(): void {
    for (const chunk of this.#chunks.idle()) {
      if (this.#isNeeded(chunk)) chunk.recentlyUsed = true;
      else if (!this.#drop(chunk) && !this.#leaving.has(chunk)) this.#saveAndDrop(chunk);
    }
  }

  #saveAndDrop(chunk: Chunk): void {
    this.#leaving.add(chunk);
    this.#save(chunk)
      .then(
        () => chunk.recentlyUsed || this.#drop(chunk),
        // The failure has been reported, and the next sweep tries again.
        () => {},
      )
      .then(() => this.#leaving.delete(chunk));
  }

  #drop(chunk: Chunk): boolean {
    if (!chunk.isSaved || this.#isNeeded(chunk)) return false;
    this.#chunks.drop(chunk);
    return true;
  }

  #isNeeded(chunk: Chunk): boolean {
    const { x, z } = this.#spawn();
    const fromSpawn = Math.max(Math.abs(chunk.x - chunkOf(x)), Math.abs(chunk.z - chunkOf(z)));
    return this.#isHeld(chunk) || chunk.viewers.size > 0 || fromSpawn <= SPAWN_RADIUS;
  }

  /** Forgets the holds that have ended. */
  #isHeld(chunk: Chunk): boolean {
    const holders = this.#held.get(chunk);
    for (const [name, { isGone }] of holders ?? []) if (isGone) holders?.delete(name);
    if (holders?.size === 0) this.#held.delete(chunk);
    return this.#held.has(chunk);
  }
}

import { NOTABLE_WORK_MS } from './hang-watch.ts';
import type { Vitals } from './vitals.ts';

const MIB = 2 ** 20;

/** An idle thread is still read this often, since an empty buffer takes no time to make. */
const IDLE_READING_MS = 3000;

/** A plugin near its limit is made to collect its garbage no more often than this. */
const COLLECTION_REST_MS = 1000;

export interface MemoryWatchOptions {
  readonly vitals: Vitals;
  readonly limitMb: number;
  /** The resident size of the whole server. */
  processBytes(): number;
  /** Resolves when the thread has collected its garbage, which needs its event loop. */
  collect(): Promise<void>;
  exceeded(usedMb: number): void;
  /** The thread cannot be read or stopped, and the server has meanwhile grown by more than a plugin may. */
  suspected(grownMb: number): void;
}

/** V8's own limit. Reaching it can abort the whole process, so it lies far above the one that is enforced. */
export function hardLimitMb(limitMb: number): number {
  // From 2 GiB on, V8 lets a heap grow to four times its live size between collections, and below to twice.
  return Math.max(2000, 4 * limitMb);
}

/** Holds a thread to its memory limit. Garbage does not count, up to a ceiling that garbage alone cannot reach. */
export class MemoryWatch {
  readonly #options: MemoryWatchOptions;
  readonly #ceilingMb: number;
  #reading: { processBytes?: number; isSuspected?: boolean } | undefined;
  #activeAtReadingMs = 0;
  #sinceReadingMs = 0;
  #isCollecting = false;
  #sinceCollectionMs = COLLECTION_REST_MS;

  constructor(options: MemoryWatchOptions) {
    this.#options = options;
    this.#ceilingMb = Math.max(2.5 * options.limitMb, options.limitMb + 192);
  }

  poll(elapsedMs: number): void {
    const { vitals, processBytes, suspected } = this.#options;
    this.#sinceReadingMs += elapsedMs;
    this.#sinceCollectionMs += elapsedMs;
    const reading = this.#reading;
    if (!reading) {
      const hasWorked = vitals.activeMs() - this.#activeAtReadingMs >= NOTABLE_WORK_MS;
      if (hasWorked || this.#sinceReadingMs >= IDLE_READING_MS) void this.#read();
    } else if (!reading.isSuspected) {
      reading.processBytes ??= processBytes();
      const grownMb = (processBytes() - reading.processBytes) / MIB;
      reading.isSuspected = grownMb > this.#ceilingMb;
      if (reading.isSuspected) suspected(Math.round(grownMb));
    }
  }

  async #read(): Promise<void> {
    const { vitals, limitMb, exceeded } = this.#options;
    this.#reading = {};
    const usedMb = await this.#usedMb();
    this.#reading = undefined;
    this.#activeAtReadingMs = vitals.activeMs();
    this.#sinceReadingMs = 0;
    if (usedMb > this.#ceilingMb) exceeded(usedMb);
    else if (usedMb > limitMb && !this.#isCollecting && this.#sinceCollectionMs >= COLLECTION_REST_MS) {
      await this.#confirm();
    }
  }

  async #confirm(): Promise<void> {
    const { limitMb, collect, exceeded } = this.#options;
    this.#isCollecting = true;
    let usedMb = Number.POSITIVE_INFINITY;
    // What is allocated during one collection outlives it, and its dead buffers are only counted off afterwards.
    for (let round = 0; round < 2 && usedMb > limitMb; round++) {
      await collect();
      usedMb = await this.#usedMb();
    }
    this.#isCollecting = false;
    this.#sinceCollectionMs = 0;
    if (usedMb > limitMb) exceeded(usedMb);
  }

  async #usedMb(): Promise<number> {
    return Math.round((await this.#options.vitals.memoryBytes()) / MIB);
  }
}

import { getHeapStatistics } from 'node:v8';
import { measureMemory } from 'node:vm';

/** A script near its limit is made to collect its garbage no more often than this. */
const COLLECTION_REST_MS = 1000;

function usedMb(): number {
  const heap = getHeapStatistics();
  return Math.round((heap.used_heap_size + heap.external_memory) / 2 ** 20);
}

/** Holds a run to its limit. Garbage does not count, up to a ceiling that garbage alone cannot reach. */
export class MemoryLimit {
  readonly #limitMb: number;
  readonly #ceilingMb: number;
  readonly #exceeded: (usedMb: number) => void;
  #nextCollectionAtMs = 0;

  constructor(limitMb: number, exceeded: (usedMb: number) => void) {
    this.#limitMb = limitMb;
    this.#ceilingMb = Math.max(2.5 * limitMb, limitMb + 192);
    this.#exceeded = exceeded;
  }

  check(): void {
    const used = usedMb();
    if (used > this.#ceilingMb) this.#exceeded(used);
    else if (used > this.#limitMb && performance.now() >= this.#nextCollectionAtMs) void this.#confirm();
  }

  async #confirm(): Promise<void> {
    this.#nextCollectionAtMs = Number.POSITIVE_INFINITY;
    // What is allocated during one collection outlives it, and its dead buffers are only counted off afterwards.
    for (let round = 0; round < 2 && usedMb() > this.#limitMb; round++) await measureMemory({ execution: 'eager' });
    this.#nextCollectionAtMs = performance.now() + COLLECTION_REST_MS;
    if (usedMb() > this.#limitMb) this.#exceeded(usedMb());
  }
}

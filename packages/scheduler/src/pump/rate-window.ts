const SLOTS = 50;
const SLOT_MS = 20;

/** Counts what happened in the last second, in constant memory. */
export class RateWindow {
  readonly #counts = new Uint32Array(SLOTS);
  /** The slot of the latest count, numbered from the clock's zero. */
  #slot = Number.NEGATIVE_INFINITY;
  #total = 0;

  /** Counts one more, and returns the count for the last second. */
  add(nowMs: number): number {
    const slot = Math.floor(nowMs / SLOT_MS);
    for (let stale = Math.max(this.#slot + 1, slot - SLOTS + 1, 0); stale <= slot; stale++) {
      this.#total -= this.#counts[stale % SLOTS] ?? 0;
      this.#counts[stale % SLOTS] = 0;
    }
    this.#slot = slot;
    this.#counts[slot % SLOTS] = (this.#counts[slot % SLOTS] ?? 0) + 1;
    return ++this.#total;
  }
}

import type { Clock } from '@yeow/scheduler';

/** What may be spent between two ticks. */
const BUDGET_MS = 20;
/** Nothing is started this close to the next tick. */
const MARGIN_MS = 5;

/** Gives the time between ticks to work that can wait, in slices, so that packets and tasks get in between. */
export class SpareTime {
  readonly #clock: Clock;
  readonly #slice: () => boolean;
  #leftMs = 0;
  #endsAtMs = 0;
  #isDue = false;

  /** `slice` returns whether there is more to do. */
  constructor(clock: Clock, slice: () => boolean) {
    this.#clock = clock;
    this.#slice = slice;
  }

  /** To be called at the end of each tick. */
  begin(nextTickAtMs: number): void {
    this.#leftMs = BUDGET_MS;
    this.#endsAtMs = nextTickAtMs - MARGIN_MS;
  }

  wake(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.#clock.soon(() => {
      this.#isDue = false;
      const startMs = this.#clock.now();
      if (this.#leftMs <= 0 || startMs >= this.#endsAtMs) return;
      const hasMore = this.#slice();
      this.#leftMs -= this.#clock.now() - startMs;
      if (hasMore) this.wake();
    });
  }
}

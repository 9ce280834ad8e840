import { TICK_MS } from './tick-loop.ts';

export interface Tps {
  tps1m: number;
  tps5m: number;
  tps15m: number;
}

const FULL_TPS = 1000 / TICK_MS;
const MINUTE_MS = 60_000;
const CAPACITY = (15 * MINUTE_MS) / TICK_MS + 1;

/** Ticks per second over the last minutes, or since the first tick while the server is younger than that. */
export class TpsMeter {
  /** A ring of the latest ticks' start times. */
  readonly #startsMs = new Float64Array(CAPACITY);
  #ticks = 0;

  record(nowMs: number): void {
    this.#startsMs[this.#ticks++ % CAPACITY] = nowMs;
  }

  read(nowMs: number): Tps {
    return {
      tps1m: this.#over(MINUTE_MS, nowMs),
      tps5m: this.#over(5 * MINUTE_MS, nowMs),
      tps15m: this.#over(15 * MINUTE_MS, nowMs),
    };
  }

  #over(windowMs: number, nowMs: number): number {
    const oldest = Math.max(0, this.#ticks - CAPACITY);
    const fromMs = Math.max(nowMs - windowMs, this.#startOf(oldest));
    if (this.#ticks === 0 || nowMs <= fromMs) return FULL_TPS;

    // Bisects for the first tick in the window.
    let low = oldest;
    for (let high = this.#ticks; low < high; ) {
      const middle = Math.floor((low + high) / 2);
      if (this.#startOf(middle) < fromMs) low = middle + 1;
      else high = middle;
    }
    return Math.min(FULL_TPS, ((this.#ticks - low) * 1000) / (nowMs - fromMs));
  }

  #startOf(tick: number): number {
    return this.#startsMs[tick % CAPACITY] ?? 0;
  }
}

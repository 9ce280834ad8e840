import { RecentPeak } from './recent-peak.ts';

const BLOCK_CALLS = 8;
const MAX_CALLBACKS = 1024;

/** How long a piece of code takes: the longest of its last 8 to 16 calls. */
export class Durations {
  readonly #seed: Durations | undefined;
  readonly #calls = new RecentPeak(BLOCK_CALLS);

  /** `seed` predicts until this has a call of its own, and learns from each. */
  constructor(seed?: Durations) {
    this.#seed = seed;
  }

  /** Undefined for code that has yet to run. */
  get predictedMs(): number | undefined {
    return this.#calls.isEmpty ? this.#seed?.predictedMs : this.#calls.peak;
  }

  add(tookMs: number): void {
    this.#calls.add(tookMs);
    this.#seed?.add(tookMs);
  }

  forget(): void {
    this.#calls.clear();
    this.#seed?.forget();
  }
}

/** The durations of a run's callbacks, by their key. Those registered longest ago make room. */
export class CallbackDurations {
  readonly #byKey = new Map<number, Durations>();

  of(callback: number): Durations {
    const durations = this.#byKey.get(callback) ?? new Durations();
    this.#byKey.delete(callback);
    this.#byKey.set(callback, durations);
    if (this.#byKey.size > MAX_CALLBACKS) this.#byKey.delete(this.#byKey.keys().next().value as number);
    return durations;
  }
}

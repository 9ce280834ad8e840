const BLOCK_CALLS = 8;
const MAX_CALLBACKS = 1024;

/** How long a piece of code takes: the longest of its last 8 to 16 calls. */
export class Durations {
  readonly #seed: Durations | undefined;
  #calls = 0;
  #peakMs = 0;
  #earlierPeakMs = 0;

  /** `seed` predicts until this has a call of its own, and learns from each. */
  constructor(seed?: Durations) {
    this.#seed = seed;
  }

  /** Undefined for code that has yet to run. */
  get predictedMs(): number | undefined {
    return this.#calls === 0 ? this.#seed?.predictedMs : Math.max(this.#peakMs, this.#earlierPeakMs);
  }

  add(tookMs: number): void {
    if (this.#calls++ % BLOCK_CALLS === 0) {
      this.#earlierPeakMs = this.#peakMs;
      this.#peakMs = 0;
    }
    if (tookMs > this.#peakMs) this.#peakMs = tookMs;
    this.#seed?.add(tookMs);
  }

  forget(): void {
    this.#calls = 0;
    this.#peakMs = 0;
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

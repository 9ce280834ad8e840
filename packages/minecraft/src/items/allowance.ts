/** In units of about a microsecond's work, so one client has a twentieth of the main thread. */
const UNITS_PER_MS = 50;
/** Enough for a whole inventory of ordinary items at once. */
const MAX_UNITS = 300_000;

/** What one client may spend on having its items decoded. An item's cost is known only afterwards, so it may overdraw. */
export class Allowance {
  readonly #now: () => number;
  #units = MAX_UNITS;
  #countedAtMs: number;

  constructor(now: () => number) {
    this.#now = now;
    this.#countedAtMs = now();
  }

  get isSpent(): boolean {
    const nowMs = this.#now();
    this.#units = Math.min(MAX_UNITS, this.#units + (nowMs - this.#countedAtMs) * UNITS_PER_MS);
    this.#countedAtMs = nowMs;
    return this.#units <= 0;
  }

  /** For one item, with the bytes that were decoded, and those that they came to. */
  charge(wireBytes: number, savedBytes: number): void {
    this.#units -= 500 + 4 * wireBytes + savedBytes / 4;
  }
}

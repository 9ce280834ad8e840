const MAX_SKIPS = 255;

/**
 * Watches a cell for a moment, which is ten times faster than sleeping on it. While both threads share a core, it
 * only keeps the other from answering, so each failure in a row doubles the number of waits that go without.
 */
export class Spinner {
  readonly #spinMs: number;
  #skips = 0;
  #nextSkips = 0;

  constructor(spinUs: number) {
    this.#spinMs = spinUs / 1000;
  }

  until(cells: Int32Array, index: number, value: number): boolean {
    if (this.#spinMs === 0 || this.#skips-- > 0) return false;
    const endMs = performance.now() + this.#spinMs;
    while (Atomics.load(cells, index) !== value) {
      if (performance.now() < endMs) continue;
      this.#skips = this.#nextSkips;
      this.#nextSkips = Math.min(2 * this.#nextSkips + 1, MAX_SKIPS);
      return false;
    }
    this.#skips = this.#nextSkips = 0;
    return true;
  }
}

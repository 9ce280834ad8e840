/** How long a script's `finally` and `with` get after the first ring. */
const GRACE_MS = 20;
/** Rings that came any faster would leave the standard library no time to release its locks. */
const REPEAT_MS = 5;

/**
 * The watchdog's clock, for `_yeow/watchdog.py`. It poses as pyodide's interrupt buffer, whose first cell CPython reads
 * for a signal every few dozen jumps and calls. So it needs no other thread.
 */
export class Alarm {
  hasRung = false;
  readonly #signals: readonly [first: number, later: number];
  #ringAtMs = Number.POSITIVE_INFINITY;

  constructor(signals: readonly [first: number, later: number]) {
    this.#signals = signals;
  }

  set(afterMs: number): void {
    this.hasRung = false;
    this.#ringAtMs = performance.now() + afterMs;
  }

  /** After one long call into C, the unit may be over before CPython looks. That counts all the same. */
  stop(): void {
    this.hasRung ||= performance.now() >= this.#ringAtMs;
    this.#ringAtMs = Number.POSITIVE_INFINITY;
  }

  get 0(): number {
    const nowMs = performance.now();
    if (nowMs < this.#ringAtMs) return 0;
    const [first, later] = this.#signals;
    const signal = this.hasRung ? later : first;
    this.#ringAtMs = nowMs + (this.hasRung ? REPEAT_MS : GRACE_MS);
    this.hasRung = true;
    return signal;
  }

  /** CPython clears the cell after each read. */
  set 0(_cleared: number) {}
}

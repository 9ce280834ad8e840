const MAX_STRIKES = 3;
const WINDOW_MS = 5 * 60_000;

/** A script's recent interruptions. They outlast a run that is restarted without an operator. */
export class Strikes {
  #timesMs: number[] = [];

  /** Whether this one calls for quarantine. */
  add(nowMs: number): boolean {
    this.#timesMs = [...this.#timesMs.filter((atMs) => nowMs - atMs < WINDOW_MS), nowMs];
    return this.#timesMs.length >= MAX_STRIKES;
  }
}

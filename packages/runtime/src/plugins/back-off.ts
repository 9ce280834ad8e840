const WINDOW_MS = 5 * 60_000;

/** The pause after the first failure in the window, and after the second. The third ends in quarantine. */
const DELAYS_MS = [1000, 4000];

export const QUARANTINE_RULE = `${DELAYS_MS.length + 1} times in ${WINDOW_MS / 60_000} minutes`;

/** When a plugin that has failed is started again. */
export class BackOff {
  #failuresAtMs: number[] = [];

  /** Notes a failure. Gives the pause before the restart, or `undefined` if there is to be none. */
  delayAfterFailure(nowMs: number): number | undefined {
    this.#failuresAtMs = [...this.#failuresAtMs.filter((atMs) => nowMs - atMs < WINDOW_MS), nowMs];
    return DELAYS_MS[this.#failuresAtMs.length - 1];
  }
}

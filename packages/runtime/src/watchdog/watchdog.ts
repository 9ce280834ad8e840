import type { Clock } from '@yeow/scheduler';

const POLL_MS = 100;

/** A longer gap between two polls means that the whole process was paused, for which no plugin is to blame. */
const MAX_GAP_MS = 500;

/** Polls every plugin's thread from one timer, which runs only while there is one. */
export class Watchdog {
  readonly #clock: Clock;
  readonly #polls = new Set<(elapsedMs: number) => void>();
  #alarm: Disposable | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  watch(poll: (elapsedMs: number) => void): Disposable {
    if (this.#polls.size === 0) this.#arm();
    this.#polls.add(poll);
    return {
      [Symbol.dispose]: () => {
        if (this.#polls.delete(poll) && this.#polls.size === 0) this.#alarm?.[Symbol.dispose]();
      },
    };
  }

  #arm(): void {
    const armedAtMs = this.#clock.now();
    this.#alarm = this.#clock.after(POLL_MS, () => {
      const elapsedMs = Math.min(this.#clock.now() - armedAtMs, MAX_GAP_MS);
      this.#arm();
      for (const poll of this.#polls) poll(elapsedMs);
    });
  }
}

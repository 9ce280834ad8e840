import type { Log } from '@yeow/catalogue';

/** A failure that goes on is logged this often. */
const REMINDER_INTERVAL_MS = 60_000;

/** Tells the operator when saving fails, and when it works again. */
export class SaveTrouble {
  readonly #log: Log;
  readonly #now: () => number;
  #reportedAtMs: number | undefined;

  constructor(log: Log, now: () => number) {
    this.#log = log;
    this.#now = now;
  }

  /** True from a failure until a save of everything has worked. */
  get isOngoing(): boolean {
    return this.#reportedAtMs !== undefined;
  }

  /** Passes a write on, and reports its failure. */
  watch(write: Promise<void>): Promise<void> {
    write.catch((error: Error) => this.#report(error));
    return write;
  }

  allSaved(): void {
    if (this.isOngoing) this.#log.info('Saving works again, and everything is saved.');
    this.#reportedAtMs = undefined;
  }

  #report({ message }: Error): void {
    if (this.#now() < (this.#reportedAtMs ?? Number.NEGATIVE_INFINITY) + REMINDER_INTERVAL_MS) return;
    this.#reportedAtMs = this.#now();
    this.#log.error(`Saving failed. The changes are kept in memory, and saving is tried again. ${message}`);
  }
}

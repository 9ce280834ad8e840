import type { Log } from '@yeow/catalogue';
import { logFailure } from './failure.ts';
import type { Immediacy } from './immediacy.ts';

/** Returning a promise parks the action. */
export type Action = () => unknown;

/** A busy player sends some 20 actions a second that do not coalesce, so this outlasts many timeouts in a row. */
export const MAX_QUEUED_ACTIONS = 1024;

/** Runs one actor's actions in order: at once if none is parked, and otherwise when their turn comes. */
export class ActionQueue {
  readonly #actor: string;
  readonly #log: Log;
  readonly #immediacy: Immediacy | undefined;
  #waiting: Action[] = [];
  #busy = false;

  /** With `immediacy`, an action is judged as usual even if it is submitted during a call that cannot wait. */
  constructor(actor: string, log: Log, immediacy?: Immediacy) {
    this.#actor = actor;
    this.#log = log;
    this.#immediacy = immediacy;
  }

  /** The newest action that has not started. */
  get last(): Action | undefined {
    return this.#waiting.at(-1);
  }

  /** False if the queue is full, in which case the action never runs. */
  submit(action: Action): boolean {
    if (this.#waiting.length >= MAX_QUEUED_ACTIONS) return false;
    this.#waiting.push(action);
    if (!this.#busy) this.#drain();
    return true;
  }

  /** Forgets the actions that have not started. */
  clear(): void {
    this.#waiting = [];
  }

  #drain(): void {
    this.#busy = true;
    for (let action = this.#waiting.shift(); action; action = this.#waiting.shift()) {
      try {
        const parked = this.#immediacy ? this.#immediacy.aside(action) : action();
        if (parked instanceof Promise) {
          parked.catch((error) => this.#fail(error)).then(() => this.#drain());
          return;
        }
      } catch (error) {
        this.#fail(error);
      }
    }
    this.#busy = false;
  }

  #fail(error: unknown): void {
    logFailure(this.#log, `An action of ${this.#actor}`, error);
  }
}

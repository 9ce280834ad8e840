import { Backlog, type BacklogLimit } from '@yeow/frames';
import type { Clock } from '@yeow/scheduler';

/** Operations that have piled up run outside the pump, so they pause this often to leave room for the tick. */
const RUN_LENGTH = 1024;

/** One that returns a promise holds the rest until that resolves. */
type Operation = () => Promise<void> | undefined;

/** Runs operations one at a time, in order. One that has nothing ahead of it runs at once. */
export class Agenda {
  readonly #clock: Clock;
  readonly #waiting = new Backlog<Operation>();
  #isBusy = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  isAt(limit: BacklogLimit): boolean {
    return this.#waiting.isAt(limit);
  }

  push(bytes: number, operation: Operation): void {
    this.#waiting.push(operation, bytes);
    if (!this.#isBusy) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isBusy = true;
    for (let done = 1; !this.#waiting.isEmpty; done++) {
      const transition = this.#waiting.shift()?.();
      if (transition) await transition;
      if (done % RUN_LENGTH === 0) await new Promise<void>((resolve) => this.#clock.soon(resolve));
    }
    this.#isBusy = false;
  }
}

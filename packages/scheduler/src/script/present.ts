import type { Handover } from './handover.ts';

/** Where the scheduler stands in time, which decides what becomes of new work. */
export class Present {
  tick = 0;
  /** The tick of the nearest phase that has not ended. */
  openTick = 1;
  turn: Handover | undefined;
  #epoch = 0;
  #serial = 0;

  /** The latest that any unit has run in. See `Position`. */
  get epoch(): number {
    return this.#epoch;
  }

  reach(epoch = 0): void {
    if (epoch > this.#epoch) this.#epoch = epoch;
  }

  nextSerial(): number {
    return ++this.#serial;
  }
}

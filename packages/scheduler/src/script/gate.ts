import { Fifo } from '../pump/fifo.ts';
import type { Present } from './present.ts';

export const MAX_GATED_ACTIONS = 4096;
export const MAX_GATED_TICKS = 100;

interface Waiting {
  readonly sinceTick: number;
  answer(isRefused: boolean): void;
}

/** Keeps before handlers to their cap for a tick, by making the actions that need them wait. */
export class Gate {
  refusals = 0;
  readonly #present: Present;
  readonly #capMs: number;
  readonly #onRefusal: () => void;
  readonly #waiting = new Fifo<Waiting>();
  #spentMs = 0;

  constructor(present: Present, capMs: number, onRefusal: () => void) {
    this.#present = present;
    this.#capMs = capMs;
    this.#onRefusal = onRefusal;
  }

  get size(): number {
    return this.#waiting.size;
  }

  pass<T>(work: () => T, refused: () => T): T | Promise<T> {
    if (this.#spentMs < this.#capMs && this.#waiting.size === 0 && !this.#present.turn) return work();
    if (this.#waiting.size >= MAX_GATED_ACTIONS) return this.#refuse(refused);
    return new Promise<T>((resolve, reject) => {
      const answer = (isRefused: boolean): void => {
        try {
          resolve(isRefused ? this.#refuse(refused) : work());
        } catch (error) {
          reject(error);
        }
      };
      this.#waiting.push({ sinceTick: this.#present.tick, answer });
    });
  }

  spend(tookMs: number): void {
    this.#spentMs += tookMs;
  }

  /** What is gated during this call waits for the next tick, so the call ends whatever the work does. */
  beginTick(): void {
    this.#spentMs = 0;
    for (let count = this.#waiting.size; count > 0; count--) {
      const isSpent = this.#spentMs >= this.#capMs;
      if (isSpent && this.#present.tick - (this.#waiting.first?.sinceTick ?? 0) < MAX_GATED_TICKS) return;
      this.#waiting.shift()?.answer(isSpent);
    }
  }

  #refuse<T>(refused: () => T): T {
    this.refusals++;
    this.#onRefusal();
    return refused();
  }
}

import type { Delivery } from './inbox.ts';
import type { Outbox, Outgoing } from './outbox.ts';

export type Settle = (result: unknown) => void;

/** What a plugin sent in one frame, a call or a batch, until it has had the answer. */
export class Frame implements Delivery {
  /** How many of its calls were not refused. */
  sent = 0;
  readonly #settle: Settle;
  readonly #delivered: (frame: Frame) => void;
  readonly #isBatch: boolean;
  #result: unknown;
  #left: number;

  /** `batchSize` is absent for a single call. */
  constructor(settle: Settle, delivered: (frame: Frame) => void, batchSize?: number) {
    this.#settle = settle;
    this.#delivered = delivered;
    this.#isBatch = batchSize !== undefined;
    this.#left = batchSize ?? 1;
    if (batchSize !== undefined) this.#result = new Array(batchSize).fill(null);
  }

  /** Returns whether that was the last result. */
  accept(index: number, result: unknown): boolean {
    if (this.#isBatch) (this.#result as unknown[])[index] = result;
    else this.#result = result;
    return --this.#left === 0;
  }

  deliver(): void {
    this.#delivered(this);
    this.#settle(this.#result);
  }
}

/** A call that has no reply yet. */
export interface Pending extends Outgoing {
  readonly outbox: Outbox;
  readonly frame: Frame;
  /** Its place in a batch. */
  readonly index: number;
  /** Who else waits for it. */
  drains: (() => void)[] | undefined;
}

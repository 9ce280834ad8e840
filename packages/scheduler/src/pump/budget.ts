import type { Priority } from './task.ts';

/** One tick's time: what is left of it, and which tier's turn it is. */
export class Budget {
  readonly #highRatio: number;
  readonly #highAndNormalRatio: number;
  #totalMs = 0;
  #spentMs = 0;
  #highMs = 0;
  #normalMs = 0;
  /** Reading, replying and spinning. It shrinks every share alike, or it would all come out of low's. */
  #overheadMs = 0;

  constructor([high = 0, normal = 0]: readonly number[]) {
    this.#highRatio = high;
    this.#highAndNormalRatio = high + normal;
  }

  get spentMs(): number {
    return this.#spentMs;
  }

  get leftMs(): number {
    return this.#totalMs - this.#spentMs;
  }

  reset(totalMs: number): void {
    this.#totalMs = totalMs;
    this.#spentMs = this.#highMs = this.#normalMs = this.#overheadMs = 0;
  }

  charge(account: Priority | 'overhead', ms: number): void {
    this.#spentMs += ms;
    if (account === 'high') this.#highMs += ms;
    else if (account === 'normal') this.#normalMs += ms;
    else if (account === 'overhead') this.#overheadMs += ms;
  }

  /** Of the tiers that have work, the first that is within its share; when none is, simply the first. */
  pick(high: boolean, normal: boolean, low: boolean): Priority | undefined {
    const sharedMs = this.#totalMs - this.#overheadMs;
    if (this.#highMs + this.#normalMs < this.#highAndNormalRatio * sharedMs) {
      if (high && this.#highMs < this.#highRatio * sharedMs) return 'high';
      if (normal) return 'normal';
    }
    if (low) return 'low';
    if (high) return 'high';
    return normal ? 'normal' : undefined;
  }
}

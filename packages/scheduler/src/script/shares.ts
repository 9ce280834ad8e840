import { GroupPlanner } from './group.ts';
import type { OrdinaryKind } from './line.ts';
import type { Position } from './order.ts';
import type { ScriptSettings } from './settings.ts';

/** Kept for a modest run besides twice its last need, since the units before it may overrun their predictions. */
const RESERVE_MARGIN_MS = 0.25;

/** A run that is `passed over` waits for leftover time, and one that is `held` has a unit that does not fit. */
export type Standing = 'in order' | 'passed over' | 'held';

/** A run's part in the phases. What it takes beyond its share is a debt, which later shares pay off. */
export class Share {
  readonly planner = new GroupPlanner();
  readonly servedKinds = new Set<OrdinaryKind>();
  standing: Standing = 'in order';
  /** Of its last unit in this phase. */
  position: Position | undefined;
  readonly #settings: ScriptSettings;
  #shareMs = 0;
  #usedMs = 0;
  #creditMs = 0;
  /** Its part of the time that no run wants within its share. That is neither saved nor owed. */
  #leftoverMs = 0;
  /** Above 0 for a modest run: one that last did all its work within its share. */
  #needMs = 0;
  #reservedMs = 0;

  constructor(settings: ScriptSettings) {
    this.#settings = settings;
  }

  get leftMs(): number {
    const allowedMs = this.standing === 'in order' ? this.#creditMs : this.#leftoverMs;
    return Math.min(allowedMs, this.#settings.maxBudgetPerScriptMillis - this.#usedMs);
  }

  /** What other runs must leave of this phase, so that their long units do not cost a modest run its tick. */
  get reservedMs(): number {
    return this.#reservedMs;
  }

  /** Unused time is saved up only by a run that was held. Neither that nor a debt exceeds one whole budget. */
  open(shareMs: number, hasWork: boolean): void {
    const wholeMs = this.#settings.maxScriptBudgetMillis;
    const mostMs = this.standing === 'held' ? wholeMs : shareMs;
    this.#creditMs = Math.min(mostMs, Math.max(this.#creditMs, -wholeMs) + shareMs);
    this.#shareMs = shareMs;
    this.#reservedMs = hasWork ? Math.min(shareMs, this.#needMs) : 0;
    this.#usedMs = this.#leftoverMs = 0;
    this.position = undefined;
    if (this.servedKinds.size > 0) this.servedKinds.clear();
    this.standing = this.#creditMs > 0 ? 'in order' : 'passed over';
  }

  charge(tookMs: number, hasWork: boolean): void {
    const freeMs = Math.min(tookMs, this.#leftoverMs);
    this.#leftoverMs -= freeMs;
    this.#creditMs -= tookMs - freeMs;
    this.#usedMs += tookMs;
    this.#reservedMs = hasWork ? Math.max(0, this.#reservedMs - tookMs) : 0;
    if (this.#usedMs > this.#shareMs) this.#needMs = 0;
    else if (!hasWork) this.#needMs = 2 * this.#usedMs + RESERVE_MARGIN_MS;
    if (this.leftMs <= 0) this.standing = 'passed over';
  }

  forgive(): void {
    this.#creditMs = 0;
  }

  /** Runs that were passed over get equal parts of the leftover time, and the one that owes least goes first. */
  static nextForLeftover<T extends { share: Share }>(waiting: readonly T[], leftoverMs: number): T | undefined {
    const takers = waiting.filter(
      ({ share }) => share.standing === 'passed over' && share.#usedMs < share.#settings.maxBudgetPerScriptMillis,
    );
    if (takers.every(({ share }) => share.#leftoverMs <= 0)) {
      for (const { share } of takers) share.#leftoverMs = leftoverMs / takers.length;
    }
    let next: T | undefined;
    for (const taker of takers) {
      if (taker.share.#leftoverMs > 0 && (!next || taker.share.#creditMs > next.share.#creditMs)) next = taker;
    }
    return next;
  }
}

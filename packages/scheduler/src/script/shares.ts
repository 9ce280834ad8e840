import { GroupPlanner } from './group.ts';
import type { OrdinaryKind } from './line.ts';
import type { Position } from './order.ts';
import type { ScriptSettings } from './settings.ts';

/** A run that is `passed over` has used its share, and one that is `held` has a unit that does not fit. */
export type Standing = 'in order' | 'passed over' | 'held';

/** A run's part in the phases. What it takes beyond its share is a debt, which later shares pay off. */
export class Share {
  readonly planner = new GroupPlanner();
  readonly servedKinds = new Set<OrdinaryKind>();
  standing: Standing = 'in order';
  /** Of its last unit in this phase. */
  position: Position | undefined;
  usedMs = 0;
  #creditMs = 0;
  readonly #settings: ScriptSettings;

  constructor(settings: ScriptSettings) {
    this.#settings = settings;
  }

  get leftMs(): number {
    return Math.min(this.#creditMs, this.#settings.maxBudgetPerScriptMillis - this.usedMs);
  }

  /** Time that a run did not use is not saved up, and a debt is never more than one whole budget. */
  open(shareMs: number): void {
    this.#creditMs = Math.min(shareMs, Math.max(this.#creditMs, -this.#settings.maxScriptBudgetMillis) + shareMs);
    this.usedMs = 0;
    this.position = undefined;
    if (this.servedKinds.size > 0) this.servedKinds.clear();
    this.standing = this.#creditMs > 0 ? 'in order' : 'passed over';
  }

  charge(tookMs: number): void {
    this.#creditMs -= tookMs;
    this.usedMs += tookMs;
    if (this.leftMs <= 0) this.standing = 'passed over';
  }

  forgive(): void {
    this.#creditMs = 0;
  }

  /** Picks who is next to have time that no run wants within its share. All of them are given equally much. */
  static nextForLeftover<T extends { share: Share }>(waiting: readonly T[], leftoverMs: number): T | undefined {
    const takers = waiting.filter(
      ({ share }) => share.standing === 'passed over' && share.usedMs < share.#settings.maxBudgetPerScriptMillis,
    );
    const leastDebtMs = -Math.max(...takers.map(({ share }) => share.#creditMs));
    if (leastDebtMs >= 0) {
      for (const { share } of takers) share.#creditMs = share.#creditMs + leastDebtMs + leftoverMs / takers.length;
    }
    return takers.find(({ share }) => share.#creditMs > 0);
  }
}

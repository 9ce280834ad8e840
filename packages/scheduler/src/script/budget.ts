import type { ScriptSettings } from './settings.ts';

/** A phase's budget, with what it was derived from. */
export interface Budget {
  readonly elapsedMs: number;
  readonly medianElapsedMs: number;
  readonly gameMs: number;
  readonly budgetMs: number;
  readonly isEmergency: boolean;
}

/** What recent ticks took before their script phase. */
export class ElapsedHistory {
  readonly #settings: ScriptSettings;
  readonly #ringMs: number[] = [];
  #next = 0;
  #latestMs = 0;

  constructor(settings: ScriptSettings) {
    this.#settings = settings;
  }

  add(elapsedMs: number): void {
    this.#latestMs = elapsedMs;
    this.#ringMs[this.#next] = elapsedMs;
    this.#next = (this.#next + 1) % this.#settings.historyWindowTicks;
  }

  /** Of the latest tick. */
  budget(): Budget {
    const settings = this.#settings;
    const elapsedMs = this.#latestMs;
    const medianElapsedMs = median(this.#ringMs);
    const gameMs = Math.max(elapsedMs, settings.gameHeadroomMultiplier * medianElapsedMs);
    const freeMs = settings.targetTickMillis - gameMs - settings.fixedReserveMillis;
    const budgetMs = Math.min(Math.max(freeMs, settings.minScriptBudgetMillis), settings.maxScriptBudgetMillis);
    const isEmergency = elapsedMs >= settings.emergencyPreFinalCutoffMillis;
    return { elapsedMs, medianElapsedMs, gameMs, budgetMs, isEmergency };
  }
}

function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

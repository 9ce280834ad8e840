import { RecentPeak } from './recent-peak.ts';
import type { ScriptSettings } from './settings.ts';

/** A phase's budget, with what it was derived from. */
export interface Budget {
  readonly elapsedMs: number;
  readonly medianElapsedMs: number;
  readonly gameMs: number;
  /** What is kept free besides the fixed reserve, after late starts and overruns. */
  readonly marginMs: number;
  readonly budgetMs: number;
  readonly isEmergency: boolean;
}

/** An overrun is remembered for half a minute to a minute. */
const OVERRUN_BLOCK_TICKS = 600;

/** What recent ticks took before their script phase, and after its deadline. */
export class TickHistory {
  readonly #settings: ScriptSettings;
  readonly #ringMs: number[] = [];
  readonly #overruns = new RecentPeak(OVERRUN_BLOCK_TICKS);
  #next = 0;
  #latestMs = 0;
  #lateMs = 0;

  constructor(settings: ScriptSettings) {
    this.#settings = settings;
  }

  add(elapsedMs: number, lateMs: number): void {
    this.#lateMs = lateMs;
    this.#latestMs = elapsedMs;
    this.#ringMs[this.#next] = elapsedMs;
    this.#next = (this.#next + 1) % this.#settings.historyWindowTicks;
  }

  /** One that no budget could have made room for, such as an interrupted unit's, teaches nothing. */
  addOverrun(overrunMs: number): void {
    const { targetTickMillis, minScriptBudgetMillis } = this.#settings;
    this.#overruns.add(overrunMs > targetTickMillis - minScriptBudgetMillis ? 0 : overrunMs);
  }

  /** Of the latest tick. */
  budget(): Budget {
    const settings = this.#settings;
    const elapsedMs = this.#latestMs;
    const medianElapsedMs = median(this.#ringMs);
    const gameMs = Math.max(elapsedMs, settings.gameHeadroomMultiplier * medianElapsedMs);
    const marginMs = settings.predictDurations ? this.#lateMs + this.#overruns.peak : 0;
    const freeMs = settings.targetTickMillis - gameMs - settings.fixedReserveMillis - marginMs;
    const budgetMs = Math.min(Math.max(freeMs, settings.minScriptBudgetMillis), settings.maxScriptBudgetMillis);
    const isEmergency = elapsedMs >= settings.emergencyPreFinalCutoffMillis;
    return { elapsedMs, medianElapsedMs, gameMs, marginMs, budgetMs, isEmergency };
  }
}

function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

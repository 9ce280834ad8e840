import { TICK_MS } from '../tick/tick-loop.ts';
import type { ScalerSettings } from './settings.ts';

/** The part of a tick that the pump never grows into: the scripts' minimum budget. */
const RESERVED_MS = 15;

/** Grows the budget while high or normal work keeps missing its tick, and shrinks it again once none does. */
export class Scaler {
  readonly #settings: ScalerSettings;
  readonly #baseMs: number;
  readonly #maxMs: number;
  /** For each tick since the last change, up to a window of them, whether it left work behind. */
  #backlogs: boolean[] = [];
  #budgetMs: number;

  constructor(baseMs: number, settings: ScalerSettings) {
    this.#settings = settings;
    this.#budgetMs = this.#baseMs = baseMs;
    this.#maxMs = Math.max(baseMs, Math.min(baseMs * settings.maxMultiplier, TICK_MS - RESERVED_MS));
  }

  get budgetMs(): number {
    return this.#budgetMs;
  }

  record(backlog: boolean): void {
    const { windowTicks, backlogThreshold, expansionFactor } = this.#settings;
    if (this.#backlogs.push(backlog) > windowTicks) this.#backlogs.shift();
    const congested = this.#backlogs.filter(Boolean).length;
    if (congested >= backlogThreshold) this.#scale(expansionFactor);
    else if (congested === 0 && this.#backlogs.length === windowTicks) this.#scale(1 / expansionFactor);
  }

  #scale(factor: number): void {
    this.#budgetMs = Math.min(this.#maxMs, Math.max(this.#baseMs, this.#budgetMs * factor));
    this.#backlogs = [];
  }
}

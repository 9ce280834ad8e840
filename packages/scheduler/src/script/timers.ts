export interface Timer {
  /** Timers of one tick fire in this order. */
  readonly serial: number;
  dueTick: number;
  fire(): void;
}

/** What waits for a later tick, of all runs. */
export class Timers {
  readonly #byTick = new Map<number, Set<Timer>>();

  set(timer: Timer, dueTick: number): void {
    timer.dueTick = dueTick;
    const due = this.#byTick.get(dueTick);
    if (due) due.add(timer);
    else this.#byTick.set(dueTick, new Set([timer]));
  }

  clear(timer: Timer): void {
    const due = this.#byTick.get(timer.dueTick);
    if (due?.delete(timer) && due.size === 0) this.#byTick.delete(timer.dueTick);
  }

  fire(tick: number): void {
    const due = this.#byTick.get(tick);
    if (!due) return;
    this.#byTick.delete(tick);
    for (const timer of [...due].sort((a, b) => a.serial - b.serial)) timer.fire();
  }
}

/** A delay names the earliest tick, so a fraction rounds up. What is not a positive number is no delay. */
export function wholeTicks(ticks: number): number {
  return ticks > 0 ? Math.ceil(ticks) : 0;
}

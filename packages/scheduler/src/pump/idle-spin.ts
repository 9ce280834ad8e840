import type { Clock } from '../clock.ts';

/** A sleeping worker usually wakes in a fraction of this. One that takes longer is busy with something else. */
const MAX_WAKE_MS = 1;

/** Enough for a garbage collection on the worker, or for the system to give its core to something else briefly. */
const MAX_SAVED_MS = 3;

/** After this many waits in vain in a row, a plugin is left alone for `BACK_OFF_MS` after each further one. */
const MAX_MISSES = 3;
const BACK_OFF_MS = 200;

export interface Sleeper {
  isAwake(): boolean;
}

interface Habit {
  misses: number;
  ignoredUntilMs: number;
}

/**
 * Decides whether empty queues are worth watching. A plugin that has just been answered often follows up at once,
 * but only after its thread has woken, which takes longer than the window. So the window opens when it has.
 *
 * What quick follow-ups leave of their windows is saved, so that one pause does not cost a busy loop the whole tick.
 */
export class IdleSpin {
  readonly #clock: Clock;
  readonly #windowMs: number;
  readonly #habits = new WeakMap<Sleeper, Habit>();
  /** Answered, and not heard from since. */
  readonly #awaited: Sleeper[] = [];
  #answeredAtMs = 0;
  #savedMs = 0;
  #windowEndMs: number | undefined;

  constructor(clock: Clock, windowUs: number) {
    this.#clock = clock;
    this.#windowMs = windowUs / 1000;
  }

  answered(plugin: Sleeper, nowMs: number): void {
    if (this.#windowMs === 0 || nowMs < (this.#habits.get(plugin)?.ignoredUntilMs ?? 0)) return;
    if (!this.#awaited.includes(plugin)) this.#awaited.push(plugin);
    this.#answeredAtMs = nowMs;
    this.#windowEndMs = undefined;
  }

  heardFrom(plugin: Sleeper, nowMs: number): void {
    const index = this.#awaited.indexOf(plugin);
    if (index < 0) return;
    this.#awaited.copyWithin(index, index + 1).pop();
    this.#habits.delete(plugin);
    const unusedMs = this.#windowMs - (nowMs - this.#answeredAtMs);
    this.#savedMs = Math.max(0, Math.min(MAX_SAVED_MS, this.#savedMs + unusedMs));
  }

  /** Asked again and again while the queues are empty. */
  keepWatching(nowMs: number): boolean {
    if (this.#awaited.length === 0) return false;
    if (this.#windowEndMs === undefined) {
      if (this.#awaited.every((plugin) => plugin.isAwake())) this.#windowEndMs = nowMs + this.#windowMs;
      // The system may have woken the worker on this very core, where spinning would keep it from running.
      else if (nowMs > this.#answeredAtMs + this.#windowMs) this.#clock.nap();
    }
    if (nowMs < (this.#windowEndMs ?? this.#answeredAtMs + MAX_WAKE_MS) + this.#savedMs) return true;

    this.#savedMs = 0;
    for (const plugin of this.#awaited.splice(0)) {
      const misses = (this.#habits.get(plugin)?.misses ?? 0) + 1;
      this.#habits.set(plugin, { misses, ignoredUntilMs: misses >= MAX_MISSES ? nowMs + BACK_OFF_MS : 0 });
    }
    return false;
  }

  /** Stops waiting without holding it against anyone. */
  cancel(): void {
    this.#awaited.length = 0;
  }
}

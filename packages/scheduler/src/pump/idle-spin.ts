/** A sleeping worker usually wakes in a fraction of this. One that takes longer is busy with something else. */
const MAX_WAKE_MS = 1;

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
 */
export class IdleSpin {
  readonly #windowMs: number;
  readonly #habits = new WeakMap<Sleeper, Habit>();
  /** Answered, and not heard from since. */
  readonly #awaited: Sleeper[] = [];
  #wakeByMs = 0;
  #windowEndMs: number | undefined;

  constructor(windowUs: number) {
    this.#windowMs = windowUs / 1000;
  }

  get isWaiting(): boolean {
    return this.#awaited.length > 0;
  }

  answered(plugin: Sleeper, nowMs: number): void {
    if (this.#windowMs === 0 || nowMs < (this.#habits.get(plugin)?.ignoredUntilMs ?? 0)) return;
    if (!this.#awaited.includes(plugin)) this.#awaited.push(plugin);
    this.#wakeByMs = nowMs + MAX_WAKE_MS;
    this.#windowEndMs = undefined;
  }

  heardFrom(plugin: Sleeper): void {
    const index = this.#awaited.indexOf(plugin);
    if (index < 0) return;
    this.#awaited.copyWithin(index, index + 1).pop();
    this.#habits.delete(plugin);
  }

  /** Asked again and again while the queues are empty. */
  keepWatching(nowMs: number): boolean {
    if (!this.isWaiting) return false;
    if (this.#windowEndMs === undefined && this.#awaited.every((plugin) => plugin.isAwake())) {
      this.#windowEndMs = nowMs + this.#windowMs;
    }
    if (nowMs < (this.#windowEndMs ?? this.#wakeByMs)) return true;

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

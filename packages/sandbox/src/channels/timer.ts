import type { Failure, PluginEnd } from '@yeow/frames';
import type { Request } from './channel.ts';

/** The wall clock as a plugin feels it. */
export interface Timers {
  /** Monotonic milliseconds. */
  now(): number;
  after(delayMs: number, action: () => void): Disposable;
}

export const systemTimers: Timers = {
  now: () => performance.now(),
  after: (delayMs, action) => setTimeout(action, delayMs),
};

const MAX_TIMERS = 100_000;

/** Node fires a longer timer at once, so a longer wait is taken in steps. */
const MAX_STEP_MS = 2 ** 31 - 1;

interface Timer {
  readonly cb: string;
  readonly periodMs: number | undefined;
  dueAtMs: number;
  alarm?: Disposable;
}

/** The `timer` channel. Firings take their turn in the plugin's inbox, like any message. */
export class TimerChannel {
  readonly #clock: Timers;
  readonly #link: PluginEnd;
  readonly #callBack: (cb: string, value: unknown) => void;
  readonly #timers = new Map<string, Timer>();

  constructor(clock: Timers, link: PluginEnd, callBack: (cb: string, value: unknown) => void) {
    this.#clock = clock;
    this.#link = link;
    this.#callBack = callBack;
  }

  serve({ operation, args, cb }: Request): Failure | null {
    if (operation !== 'timeout' && operation !== 'interval' && operation !== 'clear') {
      return { err: `Unknown timer operation: ${operation}` };
    }
    if (cb === undefined) return { err: `timer ${operation}: "cb" is missing` };
    this.#timers.get(cb)?.alarm?.[Symbol.dispose]();
    this.#timers.delete(cb);
    if (operation === 'clear') return null;
    if (this.#timers.size >= MAX_TIMERS) return { err: `A plugin can have ${MAX_TIMERS} timers at a time.` };

    const delayMs = Math.max(operation === 'interval' ? 1 : 0, Number(args.delay) || 0);
    const timer = {
      cb,
      periodMs: operation === 'interval' ? delayMs : undefined,
      dueAtMs: this.#clock.now() + delayMs,
    };
    this.#timers.set(cb, timer);
    this.#arm(timer, delayMs);
    return null;
  }

  #arm(timer: Timer, delayMs: number): void {
    timer.alarm =
      delayMs > MAX_STEP_MS
        ? this.#clock.after(MAX_STEP_MS, () => this.#arm(timer, delayMs - MAX_STEP_MS))
        : this.#clock.after(Math.ceil(delayMs), () => this.#link.defer(() => this.#fire(timer)));
  }

  #fire(timer: Timer): void {
    if (this.#timers.get(timer.cb) !== timer) return;
    if (timer.periodMs === undefined) {
      this.#timers.delete(timer.cb);
    } else {
      // A fixed rate, where firings that a busy plugin missed are skipped.
      const nowMs = this.#clock.now();
      timer.dueAtMs += timer.periodMs * Math.max(1, Math.ceil((nowMs - timer.dueAtMs) / timer.periodMs));
      this.#arm(timer, timer.dueAtMs - nowMs);
    }
    this.#callBack(timer.cb, true);
  }
}

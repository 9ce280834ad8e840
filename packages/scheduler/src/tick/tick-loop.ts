import type { Clock } from '../clock.ts';

export const TICK_MS = 50;

/** A loop that is further behind than this skips the ticks it missed. Up to it, they run back to back. */
const MAX_CATCH_UP_MS = 2 * TICK_MS;

/**
 * Calls `tick` on a fixed 50 ms grid, so lateness never adds up. `tick` is told when the next one is due, and must
 * not throw. Dispose to stop.
 */
export function startTickLoop(clock: Clock, tick: (nextTickAtMs: number) => void): Disposable {
  let dueAtMs = clock.now();
  let running = true;
  let alarm = clock.after(0, run);

  function run(): void {
    const lateMs = clock.now() - dueAtMs;
    if (lateMs > MAX_CATCH_UP_MS) dueAtMs += Math.floor(lateMs / TICK_MS) * TICK_MS;
    dueAtMs += TICK_MS;
    tick(dueAtMs);
    if (running) alarm = clock.after(Math.max(0, Math.ceil(dueAtMs - clock.now())), run);
  }

  return {
    [Symbol.dispose]() {
      running = false;
      alarm[Symbol.dispose]();
    },
  };
}

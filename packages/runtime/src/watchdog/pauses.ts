import { url as debuggerUrl } from 'node:inspector';
import type { Clock } from '@yeow/scheduler';
import type { Thread } from '../plugins/thread.ts';
import { TIMED_OUT, within } from '../within.ts';
import { INSPECTION_MS } from './hang-watch.ts';

/** A time for which a debugger has held a thread. The watchdog notices one after three seconds. */
export interface Pause {
  readonly fromMs: number;
  /** Infinity while it lasts. */
  readonly untilMs: number;
}

/**
 * As `within`, but the limit starts again if a thread has been paused since it was asked, so that an author can step
 * through its answer. `pauses` gives the latest of each thread that is waited for.
 */
export async function withinBarringPauses<T>(
  clock: Clock,
  limitMs: number,
  work: Promise<T>,
  pauses: () => readonly (Pause | undefined)[],
): Promise<T | typeof TIMED_OUT> {
  const askedAtMs = clock.now();
  for (;;) {
    const startMs = clock.now();
    const outcome = await within(clock, limitMs, work);
    const excuses = (pause: Pause | undefined): boolean =>
      pause !== undefined && pause.fromMs >= askedAtMs && pause.untilMs > startMs;
    if (outcome !== TIMED_OUT || !pauses().some(excuses)) return outcome;
  }
}

/** Whether a debugger holds the thread just now, however briefly it has. */
export async function isPaused({ vitals, control }: Thread, clock: Clock): Promise<boolean> {
  if (!vitals || debuggerUrl() === undefined) return false;
  const patience = new AbortController();
  const giveUp = (): void => patience.abort();
  using _alarm = clock.after(INSPECTION_MS, giveUp);
  control.ping().then(giveUp, giveUp);
  return (await vitals.inspect(patience.signal)).isAtBreakpoint;
}

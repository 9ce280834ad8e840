import type { Outcome } from './guest.ts';

/** What a run has done and what has gone wrong for it, since it was opened. */
export class Tally {
  units = 0;
  unitMs = 0;
  longestUnitMs = 0;
  beforeMs = 0;
  throws = 0;
  /** Points that came while the last call had not ended. */
  intervalSkips = 0;
  /** Registrations that were refused, and points that were dropped, for lack of a slot. */
  slotOverflows = 0;
  eventOverflows = 0;
  watchdogInterruptions = 0;
  lifecycleFailures = 0;

  count(tookMs: number, outcome: Outcome, isLifecycle: boolean): void {
    this.units++;
    this.unitMs += tookMs;
    if (tookMs > this.longestUnitMs) this.longestUnitMs = tookMs;
    if (outcome === 'threw') this.throws++;
    if (isStrike(outcome)) this.watchdogInterruptions++;
    if (isLifecycle && outcome !== 'returned') this.lifecycleFailures++;
  }
}

export function isStrike(outcome: Outcome): boolean {
  return outcome === 'interrupted' || outcome === 'lost';
}

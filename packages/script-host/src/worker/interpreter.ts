import type { Outcome, UnitKind } from '@yeow/scheduler';

/** What a run holds, as its memory limit counts it. */
export interface Heap {
  /** Garbage included. It must be quick. */
  usedMb(): number;
  /** Only while the script `isResting` may this stop the thread, since that would hold up any tick that entered it. */
  collect(isResting: boolean): Promise<unknown>;
}

/** A language's side of a run. Its watchdog stops either a unit, in `enter`, or a whole shift, in `watch`. */
export interface Interpreter {
  /** Returns when the unit has run, and the promise reactions or coroutines that it made ready. */
  enter(kind: UnitKind, id: number, payload: string | undefined, failure: string | undefined): Outcome;
  /** Runs `work`, which may be stopped anywhere once `limitMs` have passed. Returns whether it finished. */
  watch(limitMs: number, work: () => void): boolean;
  /** What the top level threw. */
  readonly loadFailure: string | undefined;
  /** Names the unit that was interrupted, with its place. */
  whereabouts(): string;
  readonly heap: Heap;
}

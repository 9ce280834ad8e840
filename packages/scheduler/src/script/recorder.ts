import type { Budget } from './budget.ts';
import type { Outcome, UnitKind } from './guest.ts';
import type { Standing } from './shares.ts';

/** Deep recording. Times are on the scheduler's clock. A tick gives its units, its phase and then its admission. */
export interface Recorder {
  phase(record: PhaseRecord): void;
  admission(record: AdmissionRecord): void;
  unit(record: UnitRecord): void;
}

export interface PhaseRecord extends Budget {
  readonly tick: number;
  readonly tickStartedAtMs: number;
  readonly startedAtMs: number;
  readonly endedAtMs: number;
  /** The part of `elapsedMs` that before handlers took between the last phase and this tick. */
  readonly carriedMs: number;
}

/** What waits, over all runs. */
export interface Queues {
  readonly slots: number;
  readonly lifecycle: number;
  readonly eventOccurrences: number;
  readonly gatedActions: number;
}

/** The ready units of one run. */
export interface Depths {
  readonly jobs: number;
  readonly continuations: number;
  readonly tasks: number;
  readonly events: number;
}

/** What a phase has left waiting. Counts of what was refused or skipped are running totals. */
export interface AdmissionRecord extends Queues {
  readonly tick: number;
  readonly atMs: number;
  readonly refusedActions: number;
  /** Those that have work waiting, or have ever lost any. */
  readonly runs: readonly RunAdmission[];
}

export interface RunAdmission extends Depths {
  readonly scriptId: string;
  readonly run: number;
  readonly standing: Standing;
  readonly oldestAgeTicks: number;
  readonly intervalSkips: number;
  readonly slotOverflows: number;
  readonly eventOverflows: number;
}

export interface UnitRecord {
  /** The last one begun: a before handler may run between two. */
  readonly tick: number;
  readonly scriptId: string;
  readonly run: number;
  readonly kind: UnitKind;
  readonly id: number;
  readonly startedAtMs: number;
  readonly endedAtMs: number;
  readonly outcome: Outcome;
}

import type { Backlog } from './backlog.ts';
import type { Group } from './group.ts';
import type { Outcome, Turn, Unit } from './guest.ts';
import type { Entry, OrdinaryKind } from './line.ts';
import type { Present } from './present.ts';

type Report = (entry: Entry, startedAtMs: number, endedAtMs: number, outcome: Outcome) => void;

/** The scheduler's side of a turn. It cuts the turn when the plan no longer is what one unit at a time would give. */
export class Handover implements Turn {
  readonly units: readonly Unit[];
  readonly startByMs: readonly number[];
  readonly backlog: Backlog;
  isCut = false;
  finishedUnits = 0;
  madeWork = false;
  lastOutcome: Outcome | undefined;
  readonly #present: Present;
  readonly #group: Group;
  readonly #report: Report;

  constructor(present: Present, backlog: Backlog, group: Group, startByMs: readonly number[], report: Report) {
    this.units = group.entries.map((entry) => entry.unit);
    this.startByMs = startByMs;
    this.backlog = backlog;
    this.#present = present;
    this.#group = group;
    this.#report = report;
  }

  get running(): Entry | undefined {
    return this.#group.entries[this.finishedUnits];
  }

  finish(startedAtMs: number, endedAtMs: number, outcome: Outcome): void {
    const entry = this.running;
    if (!entry || this.#present.turn !== this) throw new Error('A guest reported a unit that it was not running.');
    this.#present.reach(this.#group.positions[this.finishedUnits]?.epoch);
    this.finishedUnits++;
    this.lastOutcome = outcome;
    this.#report(entry, startedAtMs, endedAtMs, outcome);
  }

  noteArrival(backlog: Backlog, kind: OrdinaryKind): void {
    const { positions, yieldsToOthers } = this.#group;
    const position = positions[this.finishedUnits];
    if (!position) return;
    this.#present.reach(position.epoch);
    this.madeWork = true;
    const spansPlaces = positions.at(-1)?.epoch !== position.epoch;
    const isCheckedNext = kind === 'continuation' && position.stage === 'task' && !position.isChecking;
    if (spansPlaces || isCheckedNext || (yieldsToOthers && backlog !== this.backlog)) this.isCut = true;
  }

  noteWithdrawal(entry: Entry): void {
    if (entry !== this.running || entry.unit.kind === 'job') this.isCut = true;
  }
}

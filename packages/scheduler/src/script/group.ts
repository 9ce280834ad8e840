import type { Entry } from './line.ts';
import type { Order, Position } from './order.ts';

const MIN_UNITS = 16;
const MAX_UNITS = 1024;

/** Units of one run that follow each other, as long as none of them changes what is ready. */
export interface Group {
  readonly entries: Entry[];
  /** By entry. Empty outside the phase's order. */
  readonly positions: Position[];
  /** The run is on leftover time, so any other run's work goes first. */
  readonly yieldsToOthers: boolean;
}

/** Plans a run's groups. It learns how far to look ahead, so that planning in vain costs no more than the work done. */
export class GroupPlanner {
  #maxUnits = MAX_UNITS;
  /** New work cuts a group that spans a change of place, so a run that makes work is given none that does. */
  #makesWork = false;

  /** `first` is where `order` stands. */
  plan(order: Order, first: Entry, unitsLeft: number, yieldsToOthers: boolean): Group {
    const { backlog, position: start } = order;
    const maxUnits = Math.min(this.#maxUnits, unitsLeft);
    const group: Group = { entries: [], positions: [], yieldsToOthers };
    const steps: Entry[] = [];
    let entry: Entry | undefined = first;
    let pass = start.pass;
    while (entry && order.backlog === backlog && group.entries.length < maxUnits) {
      if (this.#makesWork && order.position.epoch !== start.epoch) break;
      // A new pass opens with the next steps of these jobs, which the order cannot see yet.
      if (steps.length > 0 && order.position.pass !== pass) break;
      pass = order.position.pass;
      group.entries.push(entry);
      group.positions.push(order.position);
      if (entry.unit.kind === 'job') steps.push(entry);
      order.plan(entry);
      entry = order.next();
    }
    for (const { line } of group.entries) if (line) line.planned = undefined;
    if (!entry && !this.#makesWork) repeatSteps(group, steps, order, maxUnits);
    return group;
  }

  learn(plannedUnits: number, finishedUnits: number, madeWork: boolean): void {
    this.#makesWork = madeWork;
    if (finishedUnits === this.#maxUnits) this.#maxUnits = Math.min(MAX_UNITS, 2 * finishedUnits);
    else if (4 * finishedUnits < plannedUnits) this.#maxUnits = Math.max(MIN_UNITS, this.#maxUnits >> 1);
  }
}

/** With nothing else ready, pass after pass is these jobs' steps. */
function repeatSteps({ entries, positions }: Group, steps: readonly Entry[], order: Order, maxUnits: number): void {
  while (steps.length > 0 && entries.length < maxUnits) {
    const position = order.nextPass();
    for (const step of steps) {
      if (entries.length === maxUnits) return;
      entries.push(step);
      positions.push(position);
    }
  }
}

import type { Durations } from './durations.ts';
import type { Outcome, Unit } from './guest.ts';

export const ORDINARY_KINDS = ['job', 'continuation', 'task', 'event'] as const;
export type OrdinaryKind = (typeof ORDINARY_KINDS)[number];

/** A unit, with what the scheduler knows of it. An interval or a job queues the same entry again and again. */
export class Entry {
  readonly unit: Unit;
  readonly durations: Durations;
  /** Called when the unit has run, even if it was cleared meanwhile. */
  readonly finished: (outcome: Outcome) => void;
  /** Where it waits. It stays there while it runs. */
  line: Line | undefined;
  previous: Entry | undefined;
  next: Entry | undefined;
  /** Rises with each entry that becomes ready, in any run. */
  serial = 0;
  /** See `Position`. */
  epoch = 0;
  /** The tick of the first phase in which it could have run. */
  readyTick = 0;

  constructor(unit: Unit, durations: Durations, finished: (outcome: Outcome) => void) {
    this.unit = unit;
    this.durations = durations;
    this.finished = finished;
  }
}

/** One run's ready entries of one kind, oldest first. Any of them leaves in constant time. */
export class Line {
  readonly kind: OrdinaryKind;
  /** Events have a line for each type. */
  readonly type: string | undefined;
  first: Entry | undefined;
  last: Entry | undefined;
  size = 0;
  /** While a turn is being planned, the last entry that it has taken from here. */
  planned: Entry | undefined;

  constructor(kind: OrdinaryKind, type?: string) {
    this.kind = kind;
    this.type = type;
  }

  get firstUnplanned(): Entry | undefined {
    return this.planned ? this.planned.next : this.first;
  }

  push(entry: Entry): void {
    entry.line = this;
    entry.previous = this.last;
    if (this.last) this.last.next = entry;
    else this.first = entry;
    this.last = entry;
    this.size++;
  }

  remove(entry: Entry): void {
    if (entry.previous) entry.previous.next = entry.next;
    else this.first = entry.next;
    if (entry.next) entry.next.previous = entry.previous;
    else this.last = entry.previous;
    entry.line = entry.previous = entry.next = undefined;
    this.size--;
  }

  *[Symbol.iterator](): Generator<Entry> {
    for (let entry = this.first; entry; entry = entry.next) yield entry;
  }
}

import type { Backlog } from './backlog.ts';
import { type Entry, ORDINARY_KINDS, type OrdinaryKind } from './line.ts';

/**
 * A place in the phase's order. A *pass* goes through the four kinds, a stage each, and passes repeat.
 *
 * An *epoch* is a logical time that rises with each change of place. A stage serves only entries of earlier epochs than
 * its start, so work that makes more work always lets the next stage come.
 */
export interface Position {
  readonly pass: number;
  readonly stage: 'overdue' | OrdinaryKind;
  readonly stageEpoch: number;
  readonly epoch: number;
  /** Of the group of events that is being served. */
  readonly type: string | undefined;
  /** Serving the continuations that were found after a task or a group. */
  readonly isChecking: boolean;
}

const NEXT_STAGE = { overdue: 'job', job: 'continuation', continuation: 'task', task: 'event', event: 'job' } as const;

export function stageStart(pass: number, stage: Position['stage'], epoch: number): Position {
  return { pass, stage, stageEpoch: epoch, epoch, type: undefined, isChecking: false };
}

export interface OverdueLanes {
  /** An entry that was ready in this tick, or earlier, is overdue. */
  readonly readyByTick: number;
  readonly placesLeft: Record<OrdinaryKind, number>;
}

/** Walks the ready work of some runs in the phase's order, without running any. */
export class Order {
  /** Of the entry that `next` gave last, and whose it is. */
  position: Position;
  backlog: Backlog | undefined;
  readonly #backlogs: readonly Backlog[];
  readonly #lanes: OverdueLanes;
  #epoch: number;

  /** `from` is where the last unit ran. No entry is of a later epoch than `epoch`. */
  constructor(backlogs: readonly Backlog[], from: Position, epoch: number, lanes: OverdueLanes) {
    this.#backlogs = backlogs;
    this.position = from;
    this.#epoch = Math.max(epoch, from.epoch);
    this.#lanes = { readyByTick: lanes.readyByTick, placesLeft: { ...lanes.placesLeft } };
  }

  /** The first entry that is not yet planned. */
  next(): Entry | undefined {
    let entry = this.#continuationDue() ?? this.#inStage();
    for (let stages = 0; !entry && stages < ORDINARY_KINDS.length; stages++) {
      const stage = NEXT_STAGE[this.position.stage];
      this.position = stageStart(this.position.pass + (stage === 'job' ? 1 : 0), stage, ++this.#epoch);
      entry = this.#inStage();
    }
    return entry;
  }

  /** Moves past an entry. Whoever plans resets `Line.planned` afterwards. */
  plan(entry: Entry): void {
    if (!entry.line) return;
    entry.line.planned = entry;
    if (this.position.stage === 'overdue') this.#lanes.placesLeft[entry.line.kind]--;
  }

  /** The place of the pass after this one, for steps that are yet to be queued. */
  nextPass(): Position {
    this.position = stageStart(this.position.pass + 1, 'job', ++this.#epoch);
    return this.position;
  }

  #continuationDue(): Entry | undefined {
    const { stage, isChecking, epoch } = this.position;
    if (isChecking) {
      const entry = this.#oldest('continuation', epoch);
      if (!entry) this.#move(undefined, false);
      return entry;
    }
    if (stage !== 'task' && (stage !== 'event' || this.#inGroup())) return undefined;
    const entry = this.#oldest('continuation', Number.POSITIVE_INFINITY);
    if (entry) this.#move(undefined, true);
    return entry;
  }

  #inStage(): Entry | undefined {
    const { stage, stageEpoch } = this.position;
    if (stage === 'overdue') return this.#mostOverdue();
    if (stage !== 'event') return this.#oldest(stage, stageEpoch);
    return this.#inGroup() ?? this.#openGroup();
  }

  #openGroup(): Entry | undefined {
    const entry = this.#oldest('event', this.position.stageEpoch);
    if (entry) this.#move(entry.line?.type, false);
    return entry;
  }

  #inGroup(): Entry | undefined {
    const { type, stageEpoch } = this.position;
    return type === undefined ? undefined : this.#oldest('event', stageEpoch, type);
  }

  #oldest(kind: OrdinaryKind, beforeEpoch: number, type?: string): Entry | undefined {
    let oldest: Entry | undefined;
    for (const backlog of this.#backlogs) {
      const entry = type === undefined ? backlog.firstUnplanned(kind) : backlog.events.get(type)?.firstUnplanned;
      if (!entry || entry.epoch >= beforeEpoch || (oldest && oldest.serial < entry.serial)) continue;
      oldest = entry;
      this.backlog = backlog;
    }
    return oldest;
  }

  #mostOverdue(): Entry | undefined {
    let first: Entry | undefined;
    let firstRank = Number.POSITIVE_INFINITY;
    for (const kind of ORDINARY_KINDS) {
      if (this.#lanes.placesLeft[kind] <= 0) continue;
      for (const backlog of this.#backlogs) {
        const entry = backlog.firstUnplanned(kind);
        if (!entry || entry.readyTick > this.#lanes.readyByTick) continue;
        const rank = Math.max(entry.serial, backlog.laneRank[kind]);
        if (rank >= firstRank) continue;
        first = entry;
        firstRank = rank;
        this.backlog = backlog;
      }
    }
    return first;
  }

  #move(type: string | undefined, isChecking: boolean): void {
    const { pass, stage, stageEpoch } = this.position;
    this.position = { pass, stage, stageEpoch, epoch: ++this.#epoch, type, isChecking };
  }
}

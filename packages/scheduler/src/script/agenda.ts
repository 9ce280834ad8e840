import type { Backlog } from './backlog.ts';
import { CallbackDurations, Durations } from './durations.ts';
import { Entry, type Line } from './line.ts';
import type { Present } from './present.ts';
import type { Slots } from './slots.ts';
import { type Timer, type Timers, wholeTicks } from './timers.ts';

/** A job's registration, and its next step. */
export const JOB_SLOTS = 2;

export interface Interval {
  readonly id: number;
  readonly periodTicks: number;
  skips: number;
}

export interface AgendaParts {
  readonly present: Present;
  readonly timers: Timers;
  readonly backlog: Backlog;
  readonly slots: Slots;
  onSkip(cause: 'busy' | 'no slot'): void;
}

/** A run's tasks and jobs. Each holds its slots from here until it ends or is cleared. */
export class Agenda {
  readonly intervals = new Set<Interval>();
  readonly #parts: AgendaParts;
  readonly #undo = new Map<number, () => void>();
  readonly #callbacks = new CallbackDurations();
  /** A job has no callback key, so a new one is taken to be like the run's others. */
  readonly #jobDurations = new Durations();

  constructor(parts: AgendaParts) {
    this.#parts = parts;
  }

  addTimeout(id: number, callback: number, delayTicks: number): void {
    const { backlog, timers, slots } = this.#parts;
    const entry = new Entry({ kind: 'task', id }, this.#callbacks.of(callback), () => this.clear(id));
    const timer = readyAfter(this.#parts, delayTicks, entry, backlog.tasks);
    slots.add(1);
    this.#undo.set(id, () => {
      if (timer) timers.clear(timer);
      backlog.withdraw(entry);
      slots.add(-1);
    });
  }

  addInterval(id: number, callback: number, ticks: number): void {
    const { present, backlog, timers, slots, onSkip } = this.#parts;
    const interval: Interval = { id, periodTicks: Math.max(1, wholeTicks(ticks)), skips: 0 };
    let hasPoint = false;
    const endPoint = (): void => {
      if (hasPoint) slots.addPoints(-1);
      hasPoint = false;
    };
    const entry = new Entry({ kind: 'task', id }, new Durations(this.#callbacks.of(callback)), endPoint);
    const fire = (): void => {
      timers.set(timer, present.tick + interval.periodTicks);
      if (hasPoint || !slots.hasRoomForPoint) {
        interval.skips++;
        onSkip(hasPoint ? 'busy' : 'no slot');
        return;
      }
      hasPoint = true;
      slots.addPoints(1);
      backlog.add(entry, backlog.tasks);
    };
    const timer: Timer = { serial: present.nextSerial(), dueTick: 0, fire };
    timers.set(timer, present.tick + interval.periodTicks);
    slots.add(1);
    this.intervals.add(interval);
    this.#undo.set(id, () => {
      this.intervals.delete(interval);
      timers.clear(timer);
      backlog.withdraw(entry);
      endPoint();
      slots.add(-1);
    });
  }

  addJob(id: number): void {
    const { backlog, slots } = this.#parts;
    const entry = new Entry({ kind: 'job', id }, new Durations(this.#jobDurations), (outcome) => {
      if (outcome === 'yielded' && this.#undo.has(id)) backlog.addNextStep(entry);
      else this.clear(id);
    });
    backlog.add(entry, backlog.jobs);
    slots.add(JOB_SLOTS);
    this.#undo.set(id, () => {
      backlog.withdraw(entry);
      slots.add(-JOB_SLOTS);
    });
  }

  has(id: number): boolean {
    return this.#undo.has(id);
  }

  clear(id: number): void {
    const undo = this.#undo.get(id);
    this.#undo.delete(id);
    undo?.();
  }

  clearAll(): void {
    for (const id of this.#undo.keys()) this.clear(id);
  }
}

/** Queues an entry after a delay. Returns its timer, if that takes one. */
export function readyAfter(
  { present, timers, backlog }: Pick<AgendaParts, 'present' | 'timers' | 'backlog'>,
  delayTicks: number,
  entry: Entry,
  line: Line,
): Timer | undefined {
  const ticks = wholeTicks(delayTicks);
  if (ticks === 0) return void backlog.add(entry, line);
  const timer: Timer = { serial: present.nextSerial(), dueTick: 0, fire: () => backlog.add(entry, line) };
  timers.set(timer, present.tick + ticks);
  return timer;
}

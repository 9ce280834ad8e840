import { Fifo } from './fifo.ts';
import { Lane } from './lane.ts';
import { RateWindow } from './rate-window.ts';
import type { Priority, Source, Task } from './task.ts';

/** A plugin's way into the pump. Disposing drops the tasks that have not started. */
export interface Queue<T extends Task> extends Disposable {
  /** Call it from `Source.read`. The pump keeps a counter per `type`, so refuse unknown types before this. */
  submit(task: T): void;
  /** `task` has started and now waits for a verdict: tasks of `epoch` and later may pass it. */
  letPass(task: T, epoch: number): void;
}

/** A lane, as it stands in line. */
export interface Seat<T extends Task> {
  readonly lane: Lane<T>;
  readonly plugin: PluginLanes<T>;
  inLine: boolean;
}

/** One plugin's three lanes, and its demotions. */
export class PluginLanes<T extends Task> {
  readonly source: Source<T>;
  readonly seats: Readonly<Record<Priority, Seat<T>>>;
  readonly #demoteThreshold: number;
  readonly #rates = new Map<string, RateWindow>();

  constructor(source: Source<T>, demoteThreshold: number) {
    const seat = (): Seat<T> => ({ lane: new Lane(), plugin: this, inLine: false });
    this.source = source;
    this.seats = { high: seat(), normal: seat(), low: seat() };
    this.#demoteThreshold = demoteThreshold;
  }

  push(task: T, nowMs: number): Seat<T> {
    const seat = this.seats[task.priority];
    const demoted = task.priority === 'normal' && this.#rateOf(task.type).add(nowMs) > this.#demoteThreshold;
    seat.lane.push(task, demoted ? 'low' : task.priority);
    return seat;
  }

  #rateOf(type: string): RateWindow {
    let rate = this.#rates.get(type);
    if (!rate) {
      rate = new RateWindow();
      this.#rates.set(type, rate);
    }
    return rate;
  }
}

/** For each tier, the lanes that can start a task in it, in the order of their turns. */
export class Lines<T extends Task> {
  readonly high = new Fifo<Seat<T>>();
  readonly normal = new Fifo<Seat<T>>();
  readonly low = new Fifo<Seat<T>>();

  /** Puts a lane at the back of the line of its first task, unless it stands in one or has nothing to start. */
  join(seat: Seat<T>): void {
    const tier = seat.inLine ? undefined : seat.lane.tier;
    if (tier === undefined) return;
    seat.inLine = true;
    this[tier].push(seat);
  }

  /** Takes the lane whose turn it is. None, if its first task has changed tier since it joined. */
  next(tier: Priority): Seat<T> | undefined {
    const seat = this[tier].shift();
    if (!seat) return undefined;
    seat.inLine = false;
    if (seat.lane.tier === tier) return seat;
    this.join(seat);
    return undefined;
  }
}

import { Fifo } from './fifo.ts';
import type { Priority, Task } from './task.ts';

interface Entry<T> {
  readonly task: T;
  readonly tier: Priority;
}

/** Consecutive tasks of a lane, of which none may pass another. */
class Stretch<T> {
  readonly waiting = new Fifo<Entry<T>>();
  latestEpoch = 0;
  /** Started and not finished: it holds all that was sent after it. */
  holder: T | undefined;
  /** The first epoch that may pass the holder. */
  barrier = Number.POSITIVE_INFINITY;
}

/**
 * The tasks that one plugin sent at one priority, in order.
 *
 * An unfinished task holds up those behind it. If it waits for a verdict, though, the plugin may be one of the judges,
 * and its handler may need tasks of its own. Those have a later epoch, and queue in a stretch that can go first.
 */
export class Lane<T extends Task> {
  /** Oldest first. Nearly always there is just one. */
  #stretches = [new Stretch<T>()];

  push(task: T, tier: Priority): void {
    let last = this.#stretches.at(-1);
    if (!last || (task.epoch !== last.latestEpoch && this.#stretches.some(({ barrier }) => barrier <= task.epoch))) {
      last = new Stretch();
      this.#stretches.push(last);
    }
    last.latestEpoch = task.epoch;
    last.waiting.push({ task, tier });
  }

  /** The tier of the task that can start now, if one can. */
  get tier(): Priority | undefined {
    return this.#ready()?.waiting.first?.tier;
  }

  /** Takes that task, which holds the lane until `finish`. */
  start(): T | undefined {
    const stretch = this.#ready();
    if (stretch) stretch.holder = stretch.waiting.shift()?.task;
    return stretch?.holder;
  }

  /** Lets tasks of `epoch` and later pass the started `task`. None of them has been pushed yet. */
  letPass(task: T, epoch: number): void {
    const stretch = this.#heldBy(task);
    if (stretch) stretch.barrier = Math.min(stretch.barrier, epoch);
  }

  finish(task: T): void {
    const stretch = this.#heldBy(task);
    if (!stretch) return;
    stretch.holder = undefined;
    stretch.barrier = Number.POSITIVE_INFINITY;
    if (stretch.waiting.size === 0 && this.#stretches.length > 1) {
      this.#stretches.splice(this.#stretches.indexOf(stretch), 1);
    }
  }

  clear(): void {
    this.#stretches = [];
  }

  #heldBy(task: T): Stretch<T> | undefined {
    for (const stretch of this.#stretches) if (stretch.holder === task) return stretch;
    return undefined;
  }

  #ready(): Stretch<T> | undefined {
    let barrier = 0;
    for (const stretch of this.#stretches) {
      if (stretch.holder) barrier = Math.max(barrier, stretch.barrier);
      else if ((stretch.waiting.first?.task.epoch ?? -1) >= barrier) return stretch;
    }
    return undefined;
  }
}

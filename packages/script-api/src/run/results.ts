/** Promises that a continuation settles. Each takes a slot, and fails if the run ends first. */
import type { GameTaskName, TaskParams, TaskResult } from '@yeow/catalogue';
import { ScriptUnloadedError } from '../describe/errors.ts';
import { ask, openReply } from './link.ts';
import { current, entries } from './units.ts';

function resultOf<T>(id: number, read: (payload: string) => T): Promise<T> {
  return new Promise((resolve, reject) => {
    entries.set(id, {
      what: 'a continuation',
      origin: current.entry?.origin,
      enter(payload = '', failure) {
        entries.delete(id);
        try {
          if (failure === undefined) resolve(read(payload));
          else reject(new ScriptUnloadedError(failure));
        } catch (error) {
          reject(error);
        }
      },
    });
  });
}

/** The ids of the promises that stand for nothing but a delay. */
const delays = new WeakMap<Promise<unknown>, number>();

export function waitTicks(ticks: number): Promise<void> {
  const id = ask('waitTicks', ticks);
  const delay = resultOf(id, () => {});
  delays.set(delay, id);
  return delay;
}

/** Like `then`, but the new promise can be given up in place of the old. */
export function mapResult<T, U>(promise: Promise<T>, map: (value: T) => U): Promise<U> {
  const mapped = promise.then(map);
  const id = delays.get(promise);
  if (id !== undefined) delays.set(mapped, id);
  return mapped;
}

/** Frees the slot of a delay, which then never settles. Any other result has work behind it, and takes its course. */
export function giveUp(promise: Promise<unknown>): void {
  const id = delays.get(promise);
  if (id !== undefined && entries.delete(id)) ask('forget', id);
}

/** For a task that may have to wait, for a chunk or the disk. */
export function taskLater<T extends GameTaskName>(type: T, params: TaskParams<T>): Promise<TaskResult<T>> {
  return resultOf(ask('taskLater', type, params), openReply) as Promise<TaskResult<T>>;
}

export const namedTaskLater = (type: string, params: object): Promise<unknown> =>
  resultOf(ask('namedTaskLater', type, params), openReply);

/** A result that the run itself supplies, from a before handler too. Only the first `settle` counts. */
export function expectResult<T>(): { promise: Promise<T>; settle(read: () => T): void } {
  const id = ask('expect');
  let supplied: (() => T) | undefined;
  return {
    promise: resultOf(id, () => (supplied as () => T)()),
    settle(read) {
      supplied ??= read;
      ask('settle', id);
    },
  };
}

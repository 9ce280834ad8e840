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

export const waitTicks = (ticks: number): Promise<void> => resultOf(ask('waitTicks', ticks), () => {});

/** For a task that may have to wait, for a chunk or the disk. */
export function taskLater<T extends GameTaskName>(type: T, params: TaskParams<T>): Promise<TaskResult<T>> {
  return resultOf(ask('taskLater', type, params), openReply) as Promise<TaskResult<T>>;
}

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

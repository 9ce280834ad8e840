import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { type Members, membersOf } from '../describe/facade.ts';
import {
  type Callback,
  callback,
  generator,
  type Handle,
  integer,
  nothing,
  optional,
  promise,
} from '../describe/types.ts';
import { ask } from '../run/link.ts';
import { waitTicks } from '../run/results.ts';
import { entries, here, originOf } from '../run/units.ts';

const MAX_TICKS = 2 ** 32 - 1;

const { property, method } = membersOf<Handle>();
const work = callback({});

/** The ids that a script may clear. */
const scheduled = new Set<number>();

function ticksOf(given: number, name: string): number {
  if (given >= 0 && given <= MAX_TICKS) return given;
  throw new ArgumentOutOfBoundsError(`${name} must be from 0 to ${MAX_TICKS}, not ${given}.`);
}

export function forget(id: number): boolean {
  return scheduled.delete(id) && entries.delete(id);
}

function schedule(callback: Callback, register: (key: number) => number, repeats = false): number {
  const origin = originOf(callback);
  const id = register(origin.key);
  scheduled.add(id);
  entries.set(id, {
    what: repeats ? 'an interval' : 'a scheduled callback',
    origin,
    runs: callback.identity,
    enter() {
      if (!repeats) forget(id);
      callback.call({});
    },
  });
  return id;
}

function clear(id: number): void {
  if (forget(id)) ask('clear', id);
}

/** The members of `system` that put work into the script phase. */
export const scheduling: Members<Handle> = {
  currentTick: property('The ticks since the server started.', integer, () => ask('currentTick')),
  run: method(
    'Runs a callback in the nearest script phase that is still open, or from a scheduled callback in the next tick.',
    { callback: work },
    integer,
    (_, { callback }) => schedule(callback, (key) => ask('run', key)),
  ),
  runTimeout: method(
    'Runs a callback once, after at least this many ticks, by default 1. With 0 it may run in this very tick.',
    { callback: work, tickDelay: optional(integer) },
    integer,
    (_, { callback, tickDelay = 1 }) =>
      schedule(callback, (key) => ask('runTimeout', key, ticksOf(tickDelay, 'tickDelay'))),
  ),
  runInterval: method(
    'Runs a callback every so many ticks, by default every tick. A point is skipped while the call before it waits.',
    { callback: work, tickInterval: optional(integer) },
    integer,
    (_, { callback, tickInterval = 1 }) =>
      schedule(callback, (key) => ask('runInterval', key, Math.max(1, ticksOf(tickInterval, 'tickInterval'))), true),
  ),
  runJob: method(
    'Advances a generator from one `yield` to the next, as often as the budget allows, until it ends.',
    { generator },
    integer,
    (_, { generator }) => {
      const id = ask('runJob');
      scheduled.add(id);
      entries.set(id, {
        what: 'a job step',
        origin: here(),
        runs: generator.identity,
        enter() {
          let hasMore = false;
          try {
            hasMore = generator.step();
          } finally {
            if (!hasMore) forget(id);
          }
          return hasMore;
        },
      });
      return id;
    },
  ),
  waitTicks: method(
    'Resolves after at least this many ticks, and rejects if the script is unloaded first.',
    { ticks: integer },
    promise(nothing),
    (_, { ticks }) => waitTicks(ticksOf(ticks, 'ticks')),
  ),
  clearRun: method(
    'Cancels a scheduled callback, or all later points of an interval.',
    { runId: optional(integer) },
    nothing,
    (_, { runId = 0 }) => clear(runId),
  ),
  clearJob: method(
    'Ends a job. A step that has started finishes.',
    { jobId: optional(integer) },
    nothing,
    (_, { jobId = 0 }) => clear(jobId),
  ),
};

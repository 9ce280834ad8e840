/** A run's way to the game. Each realm evaluates its own copy of this package, so a module's state is one run's. */
import type { GameTaskName, TaskParams, TaskResult } from '@yeow/catalogue';
import * as errors from '../describe/errors.ts';
import type { Bridge, Reply, Requests } from './requests.ts';

const { parse, stringify } = JSON;

const ERRORS: Readonly<Record<string, typeof errors.ScriptError>> = {
  IllegalArgumentException: errors.InvalidArgumentError,
  IllegalStateException: errors.InvalidStateError,
  UnloadedChunkException: errors.LocationInUnloadedChunkError,
  CommandException: errors.CommandError,
  ScriptEventException: errors.InvalidArgumentError,
  UnsupportedOperationException: errors.NotSupportedError,
  RejectedExecutionException: errors.LimitError,
};

let bridge: Bridge;

export function connect(given: Bridge): void {
  bridge = given;
}

export function ask<N extends keyof Requests>(...request: [N, ...Parameters<Requests[N]>]): ReturnType<Requests[N]> {
  const text = stringify(request);
  let reply: string;
  try {
    reply = bridge.ask(text);
  } catch (error) {
    throw rethrown(error);
  }
  return openReply(reply) as ReturnType<Requests[N]>;
}

export function log(...line: Parameters<Bridge['log']>): void {
  try {
    bridge.log(line[0], line[1]);
  } catch (error) {
    throw rethrown(error);
  }
}

/** An error raised on the worker's side, if only by a full stack, would lead to the worker's `process`. */
const rethrown = (error: unknown): Error => new RangeError(`${(error as Error).message}`);

export function openReply(text: string): unknown {
  const { value, error }: Reply = parse(text);
  if (error) throw new (ERRORS[error.type] ?? errors.ScriptError)(error.message);
  return value;
}

/** Has the handler of a plugins' task served now. It throws rather than wait, and a stored write commits later. */
export function task<T extends GameTaskName>(type: T, params: TaskParams<T>): TaskResult<T> {
  return ask('task', type, params) as TaskResult<T>;
}

export type Call = { [T in GameTaskName]: readonly [type: T, params: TaskParams<T>] }[GameTaskName];

/** Makes one change of several tasks: the watchdog cannot come between them. It stops at the first that fails. */
export function tasks(...calls: Call[]): unknown[] {
  return ask('tasks', calls);
}

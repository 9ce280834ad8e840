import { type Failure, isObject, type JsonObject, type LaneName, type Priority } from '../values.ts';
import { Snapshot, SnapshotError } from './snapshot.ts';

/** One task, copied out of the plugin's reach. */
export interface Call {
  readonly type: string;
  readonly params: JsonObject;
  readonly lane: LaneName;
  readonly bytes: number;
}

/** The arguments of `$send('task', ...)`. With `cb` the answer goes to that callback; without, it is returned. */
export interface TaskFrame {
  readonly cb: string | undefined;
  /** One task, a batch, or why the frame is neither. */
  readonly body: Call | (Call | Failure)[] | Failure;
}

export interface FrameLimits {
  readonly maxFrameBytes: number;
  readonly maxQueuedTasks: number;
}

const MAX_TYPE_LENGTH = 128;
/** The main thread rebuilds a task's parameters in one go, at up to 2 µs a value. */
const MAX_VALUES = 10_000;
const NO_MEMBERS: Record<string, unknown> = {};

/**
 * Reads either form of a task frame, from the arguments after the channel:
 *
 *     ({type, params, cb, priority})     ({tasks, cb})
 *     (type, {...params, cb, priority})  ('batch', {tasks, cb})
 *     (type, {params, cb, priority})
 */
export function readTaskFrame(second: unknown, third: unknown, limits: FrameLimits): TaskFrame {
  const typeFirst = typeof second === 'string';
  const frame = typeFirst ? (third ?? NO_MEMBERS) : second;
  if (!isObject(frame)) return { cb: undefined, body: bad('the payload must be an object') };

  const { cb: id, priority } = frame;
  if (typeof id !== 'string' && id !== undefined && id !== null) {
    return { cb: undefined, body: bad('"cb" must be an id from _registerCallback') };
  }
  const cb = id || undefined;
  const type = typeFirst ? second : frame.type;
  if (type === 'batch' || (type === undefined && frame.tasks !== undefined)) {
    return { cb, body: readBatch(frame.tasks, readPriority(priority, 'normal'), limits) };
  }
  const params = frame.params ?? (typeFirst ? frame : undefined);
  return { cb, body: readCall(type, params, readPriority(priority, 'normal'), limits) };
}

function readBatch(tasks: unknown, priority: Priority, limits: FrameLimits): (Call | Failure)[] | Failure {
  if (!Array.isArray(tasks)) return bad('"tasks" must be an array');
  if (tasks.length > limits.maxQueuedTasks) {
    return bad(`"tasks" is longer than max-queued-tasks (${limits.maxQueuedTasks})`);
  }
  const items: (Call | Failure)[] = [];
  for (let index = 0; index < tasks.length; index++) {
    const item: unknown = tasks[index];
    items.push(
      isObject(item)
        ? readCall(item.type, item.params, readPriority(item.priority, priority), limits)
        : bad(`"tasks.${index}" must be an object`),
    );
  }
  return items;
}

function readCall(type: unknown, source: unknown, priority: Priority, limits: FrameLimits): Call | Failure {
  if (typeof type !== 'string' || type === '' || type.length > MAX_TYPE_LENGTH) {
    return bad('"type" must be the name of a task');
  }
  const members = source ?? NO_MEMBERS;
  if (!isObject(members)) return bad('"params" must be an object', type);
  const snapshot = new Snapshot(limits.maxFrameBytes, MAX_VALUES);
  try {
    return { type, params: snapshot.params(members), lane: priority, bytes: snapshot.bytes };
  } catch (error) {
    return bad(error instanceof SnapshotError ? error.explanation : '"params" threw an error when it was read', type);
  }
}

function readPriority(value: unknown, fallback: Priority): Priority {
  if (typeof value !== 'string') return fallback;
  switch (value.toLowerCase()) {
    case 'high':
      return 'high';
    case 'low':
      return 'low';
    default:
      return 'normal';
  }
}

function bad(problem: string, task?: string): Failure {
  const type = 'IllegalArgumentException';
  return task ? { err: `${task}: ${problem}`, type, task } : { err: `Bad task frame: ${problem}`, type };
}

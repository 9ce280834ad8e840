import type { TaskName, TaskParams, TaskResult } from '@yeow/catalogue';
import { realm } from './realm.ts';

/** A task's claim on the tick. A plugin's tasks start in the order sent only within one priority. */
export type Priority = 'high' | 'normal' | 'low';

/** The last argument of every game call. */
export interface TaskOptions {
  /** `normal` unless given. Use `low` for bulk work, and `high` for the little that a player is waiting on. */
  readonly priority?: Priority;
}

/** A failed task as the server reports it. In the results of {@link postBatch} it stands in the task's place. */
export interface TaskFailure {
  /** What went wrong. Never empty. */
  readonly err: string;
  /** The kind of failure, such as `IllegalArgumentException`. */
  readonly type?: string;
  /** The name of the task. */
  readonly task?: string;
}

/**
 * What a game call rejects with. Its message is `[javaType] reason`.
 *
 * @example
 * try {
 *   await world.setBlock(0, 64, 0, 'cheese');
 * } catch (error) {
 *   if (error instanceof TaskError) log.warn(error.taskType, error.message);
 * }
 */
export class TaskError extends Error {
  /** Always `TaskError`. */
  override readonly name = 'TaskError';
  /** The message without its `[javaType]`, fit to show a player. */
  readonly reason: string;
  /** The kind of failure, such as `IllegalArgumentException`. */
  readonly javaType: string | undefined;
  /** The task that failed, such as `world.setBlock`. */
  readonly taskType: string | undefined;

  /** Makes a failure throwable, such as one from {@link postBatch}. */
  constructor({ err, type, task }: TaskFailure) {
    super(type ? `[${type}] ${err}` : err);
    this.reason = err;
    this.javaType = type;
    this.taskType = task;
  }
}

/** Whether a result of {@link postBatch} is a failure. */
export function isFailure(result: unknown): result is TaskFailure {
  return typeof result === 'object' && result !== null && Boolean((result as TaskFailure).err);
}

/** Any string, written so that editors still suggest the known names. */
type AnyTaskName = TaskName | (string & {});
type ParamsOf<T> = T extends TaskName ? TaskParams<T> : object;
type ResultOf<T> = T extends TaskName ? TaskResult<T> : unknown;
type PostArguments<Params> = object extends Params
  ? [params?: Params, options?: TaskOptions | Priority]
  : [params: Params, options?: TaskOptions | Priority];

/** One task of a batch. Name the task, as in `BatchTask<'world.setBlock'>`, to have its parameters checked. */
export interface BatchTask<T extends string = AnyTaskName> extends TaskOptions {
  /** The name of the task. */
  readonly type: T;
  /** Its parameters. */
  readonly params?: ParamsOf<T>;
}

/** For each task of a batch, its result or its failure. */
export type BatchResults<Tasks extends readonly BatchTask<string>[]> = {
  -readonly [I in keyof Tasks]: ResultOf<Tasks[I]['type']> | TaskFailure;
};

/**
 * Sends a task by name and gives its plain result. The methods of `Player` and `World` do this for you.
 *
 * @example
 * const { type } = await post('world.getBlock', { world: 'world', x: 0, y: -61, z: 0 }, 'low');
 */
export function post<T extends AnyTaskName>(type: T, ...rest: PostArguments<ParamsOf<T>>): Promise<ResultOf<T>>;
export function post(type: string, params?: object, options?: TaskOptions | Priority): Promise<unknown> {
  return request(type, { ...params }, typeof options === 'string' ? options : options?.priority);
}

/**
 * Sends many tasks in one round trip. They run one by one, may span ticks and fail alone: the promise still resolves,
 * with a {@link TaskFailure} in that task's place. `options` applies to the tasks that name no priority.
 *
 * @example
 * const results = await postBatch(
 *   heights.map((y) => ({ type: 'world.setBlock', params: { world: 'world', x: 0, y, z: 0, blockType: 'stone' } })),
 *   { priority: 'low' },
 * );
 * const failures = results.filter(isFailure);
 */
export function postBatch<const Tasks extends readonly BatchTask[]>(
  tasks: Tasks,
  options?: TaskOptions,
): Promise<BatchResults<Tasks>> {
  const priority = options?.priority;
  return request('batch', {
    tasks: priority ? tasks.map((task) => ({ ...task, priority: task.priority ?? priority })) : tasks,
  });
}

/** Sends a task whose `params` object is the caller's to give away. `shape` saves the promise that `then` would cost. */
export const send: <T extends TaskName, Shaped = TaskResult<T>>(
  type: T,
  params: TaskParams<T>,
  options: TaskOptions | undefined,
  shape?: (result: TaskResult<T>) => Shaped,
) => Promise<Shaped> = (type, params, options, shape) => request(type, params, options?.priority, shape);

/** The shape of a task that only has an effect. */
export function nothing(): void {}

/** Answers something that the server is waiting for. It applies on arrival, so this does not block. */
export function sendControl<T extends 'event.complete' | 'command.tabComplete'>(type: T, params: TaskParams<T>): void {
  const refusal = realm.$send('task', type, params);
  if (isFailure(refusal)) throw new TaskError(refusal);
}

/** Every game call passes here, so it allocates one promise and one closure, and turns `frame` into the payload. */
function request<Result, Shaped = Result>(
  type: string,
  frame: Record<string, unknown>,
  priority?: Priority,
  shape?: (result: Result) => Shaped,
): Promise<Shaped> {
  const { promise, resolve, reject } = Promise.withResolvers<Shaped>();
  // The reply comes on a stack of its own, and taking this one costs more than all the rest.
  const origin = realm.$dev ? new Error() : undefined;
  const cb = realm._registerCallback((reply: Result | TaskFailure | undefined) => {
    if (isFailure(reply)) return reject(sentFrom(origin, new TaskError(reply)));
    // A null result may arrive as `undefined`.
    const result = (reply ?? null) as Result & Shaped;
    resolve(shape ? shape(result) : result);
  });
  frame.cb = cb;
  if (priority) frame.priority = priority;
  const refusal = realm.$send('task', type, frame);
  if (isFailure(refusal)) {
    realm._unregisterCallback(cb);
    reject(new TaskError(refusal));
  }
  return promise;
}

/** Gives an error the frames of the place that sent its task, if they were noted. */
function sentFrom(origin: Error | undefined, error: TaskError): TaskError {
  if (origin?.stack) error.stack = origin.stack.replace(/.*/, () => String(error));
  return error;
}

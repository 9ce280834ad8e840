import {
  type CheckedParams,
  type Checks,
  type GameTasks,
  type HandlerResult,
  type ParamsCheck,
  type RuntimeTaskName,
  type TaskName,
  tasks,
} from '@yeow/catalogue';
import type { PluginTask } from './connection.ts';

/** The tasks that the runtime answers itself, bound to one plugin. */
export type RuntimeHandlers<Family extends string = string> = {
  readonly [T in Extract<RuntimeTaskName, `${Family}.${string}`>]: (params: CheckedParams<T>) => HandlerResult<T>;
};

export interface Route {
  readonly type: string;
  readonly check: ParamsCheck;
  /** Takes only parameters that have passed `check`. */
  readonly handle: (params: never, task: PluginTask) => unknown;
}

export function routeTasks(checks: Checks, game: GameTasks, own: RuntimeHandlers): ReadonlyMap<string, Route> {
  const handlers: Record<TaskName, Route['handle']> = { ...game, ...own };
  const types = Object.keys(tasks) as TaskName[];
  return new Map(types.map((type) => [type, { type, check: checks.params[type], handle: handlers[type] }]));
}

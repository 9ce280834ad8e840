export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export type Priority = 'high' | 'normal' | 'low';

/** Control frames have a lane of their own, which the main thread serves on arrival. */
export type LaneName = Priority | 'control';

/** How every failure reaches a plugin: as a value. `type` names its kind, and `task` the task that failed. */
export interface Failure {
  err: string;
  type?: string;
  task?: string;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

import { RestrictedExecutionError } from '../describe/errors.ts';
import type { Callback } from '../describe/types.ts';

/** Scripts that make code as they run get no more origins than this, and then share one. */
const MAX_ORIGINS = 4096;

/** Where a script first handed us a piece of its code. */
export interface Origin {
  /** Lets the scheduler predict a callback by its earlier closures. */
  readonly key: number;
  readonly stack: string;
}

/** What the run does when a unit with its id comes up. */
export interface Entry {
  /** For the log: `an interval`. */
  readonly what: string;
  readonly origin?: Origin | undefined;
  /** Returns true from a job step that is not the last. */
  enter(payload: string | undefined, failure: string | undefined): unknown;
}

/** By the id that the main thread gave. Whoever adds an entry removes it. */
export const entries = new Map<number, Entry>();

/** The unit under way, which includes the promise reactions that follow its callback. */
export const current: { entry: Entry | undefined; isBefore: boolean } = { entry: undefined, isBefore: false };

const origins = new Map<string, Origin>();
const UNKNOWN: Origin = { key: 0, stack: '' };

export const here = (key = 0): Origin => ({ key, stack: `${new Error().stack}` });

export function originOf({ code }: Pick<Callback, 'code'>): Origin {
  if (!origins.has(code) && origins.size < MAX_ORIGINS) origins.set(code, here(origins.size + 1));
  return origins.get(code) ?? UNKNOWN;
}

export function requireWritable(member: string): void {
  if (!current.isBefore) return;
  throw new RestrictedExecutionError(
    `${member} changes the world, which a before handler cannot do. Use system.run to do it afterwards.`,
  );
}

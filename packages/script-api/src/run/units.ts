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

export interface Unit {
  readonly id: number;
  readonly isBefore: boolean;
  readonly payload: string | undefined;
  readonly failure: string | undefined;
}

/** What the run does when a unit with its id comes up. */
export interface Entry {
  /** For the log: `an interval`. */
  readonly what: string;
  readonly origin?: Origin | undefined;
  /** The identity of the script's function or generator that it runs. */
  readonly runs?: unknown;
  /** Returns true from a job step that is not the last. */
  enter(payload: string | undefined, failure: string | undefined): unknown;
}

/** By the id that the main thread gave. Whoever adds an entry removes it. */
class Entries {
  /** For a language whose functions are not collected along with ours. */
  onUnused: ((identity: unknown) => void) | undefined;
  readonly #byId = new Map<number, Entry>();
  readonly #uses = new Map<unknown, number>();

  get(id: number): Entry | undefined {
    return this.#byId.get(id);
  }

  set(id: number, entry: Entry): void {
    this.#byId.set(id, entry);
    this.#count(entry, 1);
  }

  delete(id: number): boolean {
    const entry = this.#byId.get(id);
    if (entry) this.#count(entry, -1);
    return this.#byId.delete(id);
  }

  isUsed(identity: unknown): boolean {
    return this.#uses.has(identity);
  }

  #count({ runs }: Entry, change: number): void {
    if (!this.onUnused || runs === undefined) return;
    const uses = (this.#uses.get(runs) ?? 0) + change;
    if (uses > 0) return void this.#uses.set(runs, uses);
    this.#uses.delete(runs);
    this.onUnused(runs);
  }
}

export const entries = new Entries();

/** The unit under way, which includes the promise reactions that follow its callback. */
export const current: { entry: Entry | undefined; isBefore: boolean } = { entry: undefined, isBefore: false };

const origins = new Map<string, Origin>();
const UNKNOWN: Origin = { key: 0, stack: '' };

export const here = (key = 0): Origin => ({ key, stack: `${new Error().stack}` });

export function originOf({ code }: Pick<Callback, 'code'>): Origin {
  if (!origins.has(code) && origins.size < MAX_ORIGINS) origins.set(code, here(origins.size + 1));
  return origins.get(code) ?? UNKNOWN;
}

/** Runs a unit's callback, and tells `report` what that throws. */
export function enterUnit(
  { id, isBefore, payload, failure }: Unit,
  report: (what: string, error: unknown) => void,
): 'returned' | 'yielded' | 'threw' {
  // There is none if the script was interrupted as it registered.
  const entry = entries.get(id);
  current.entry = entry;
  current.isBefore = isBefore;
  try {
    return entry?.enter(payload, failure) === true ? 'yielded' : 'returned';
  } catch (error) {
    report(`${entry?.what}`, error);
    return 'threw';
  }
}

export function requireWritable(member: string): void {
  if (!current.isBefore) return;
  throw new RestrictedExecutionError(
    `${member} changes the world, which a before handler cannot do. Use system.run to do it afterwards.`,
  );
}

import type { Eventually } from '../actions/eventually.ts';
import type { Living } from '../entities/index.ts';

/** Of one entity. Any more do nothing. */
export const MAX_WAITING_TURNS = 32;

type Turn = () => Eventually<boolean>;

interface Line {
  /** The verdicts that are out. */
  holds: number;
  readonly waiting: (() => void)[];
  /** Of the turns that are parked or waiting. */
  readonly repeats: Set<string>;
}

/** Lets one change of an entity's health at a time wait for a verdict. */
export class Turns {
  readonly #lines = new WeakMap<Living, Line>();

  /** Runs now, or after those before it. A turn is dropped while another with the same `repeat` is unfinished. */
  take(entity: Living, turn: Turn, repeat?: string): Eventually<boolean> {
    const line = this.#lines.get(entity);
    if (!line) return this.pass(entity, turn, repeat);
    if (line.waiting.length >= MAX_WAITING_TURNS || (repeat && line.repeats.has(repeat))) return false;
    if (repeat) line.repeats.add(repeat);
    return new Promise((resolve, reject) => {
      line.waiting.push(() => {
        if (repeat) line.repeats.delete(repeat);
        try {
          resolve(this.pass(entity, turn, repeat));
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  /** Runs now, whatever is parked: a task may come from the very handler that is being waited for. */
  pass(entity: Living, turn: Turn, repeat?: string): Eventually<boolean> {
    const result = turn();
    if (!(result instanceof Promise)) return result;
    const line = this.#lines.get(entity) ?? { holds: 0, waiting: [], repeats: new Set() };
    this.#lines.set(entity, line);
    line.holds++;
    if (repeat) line.repeats.add(repeat);
    return result.finally(() => {
      line.holds--;
      if (repeat) line.repeats.delete(repeat);
      while (line.holds === 0 && line.waiting.length > 0) line.waiting.shift()?.();
      if (line.holds === 0) this.#lines.delete(entity);
    });
  }
}

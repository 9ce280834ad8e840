import type { TaskParams, TaskResult } from '@yeow/catalogue';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** Both sides of a sign, each with its `lines`, `color` and `glowing`, and whether wax keeps players from editing it. */
export type SignContents = NonNullable<TaskResult<'sign.get'>>;

/** What to change of a sign. `side` is the front unless given. */
export type SignChanges = Omit<TaskParams<'sign.set'>, 'world' | 'x' | 'y' | 'z'>;

/**
 * A handle on a sign. Its lines take `§` codes and no tags, so a player's words can be written as they are.
 *
 * @example
 * await new Sign('world', 0, -60, 0).set({ lines: ['§9[Shop]', player.name], waxed: true });
 */
export class Sign {
  readonly #place: TaskParams<'sign.get'>;

  /** Makes a handle without asking the server whether there is a sign. */
  constructor(world: string, x: number, y: number, z: number) {
    this.#place = { world, x, y, z };
  }

  /** Null if the block is no sign. */
  get(options?: TaskOptions): Promise<SignContents | null> {
    return send('sign.get', { ...this.#place }, options);
  }

  /** Leaves as it is what is not given. Rejects if the block is no sign. */
  set(changes: SignChanges, options?: TaskOptions): Promise<void> {
    return send('sign.set', { ...changes, ...this.#place }, options, nothing);
  }
}

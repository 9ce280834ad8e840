import type { Player } from '../player.ts';
import { send, type TaskOptions } from '../tasks.ts';

/** Gives a board's id, and throws once that board has been destroyed. */
export type BoardId = () => string | null;

/**
 * Sends a task for an entry of a board, which for a player is their name. Only a bare `new Player(uuid)` has to ask
 * for that first; any other task leaves at once, and so keeps its place among the plugin's tasks.
 */
export function forEntry<T>(
  target: Player | string,
  options: TaskOptions | undefined,
  task: (entry: string) => Promise<T>,
): Promise<T> {
  if (typeof target === 'string') return task(target);
  if (target.name) return task(target.name);
  return send('player.snap', { uuid: target.uuid }, options).then(({ name }) => task(name));
}

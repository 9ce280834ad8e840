import type { TaskResult } from '@yeow/catalogue';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** The names of the criteria that a player has met, and of the others. */
export type AdvancementProgress = NonNullable<TaskResult<'advancement.getProgress'>>;

/**
 * Adds an advancement, in the JSON of a data pack, until this plugin is unloaded. Players' progress outlasts it.
 *
 * @example
 * await defineAdvancement('quests:root', {
 *   display: { icon: { id: 'map' }, title: 'Quests', description: 'Set out' },
 *   criteria: { begun: { trigger: 'minecraft:impossible' } },
 * });
 */
export function defineAdvancement(key: string, definition: object, options?: TaskOptions): Promise<void> {
  return send('advancement.define', { key, definition }, options, nothing);
}

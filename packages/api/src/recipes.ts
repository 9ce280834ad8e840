import type { TaskParams } from '@yeow/catalogue';
import type { ItemStack } from './item-stack.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** A `shaped` recipe has a `shape` and `ingredients` by letter, a `shapeless` one a list, and the rest an `input`. */
export type RecipeDefinition = TaskParams<'recipe.add'>;

/**
 * Adds a recipe until this plugin is unloaded. False for an unknown `type`.
 *
 * @example
 * const result = { type: 'lead' };
 * await addRecipe({ type: 'shaped', key: 'rope', shape: ['s', 's'], ingredients: { s: 'string' }, result });
 */
export function addRecipe(definition: RecipeDefinition, options?: TaskOptions): Promise<boolean> {
  return send('recipe.add', definition, options);
}

/** Takes a recipe away. One of the game's own has the namespace `minecraft`. */
export function removeRecipe(key: string, options?: TaskOptions): Promise<void> {
  return send('recipe.remove', { key }, options, nothing);
}

/** The keys of the recipes that make an item. */
export function getRecipesForItem(item: ItemStack | string, options?: TaskOptions): Promise<string[]> {
  return send('recipe.getForItem', { item: typeof item === 'string' ? { type: item } : item }, options);
}

import type { ItemType } from '../materials/materials.ts';
import type { Cooker, GridRecipe } from './recipe.ts';

/** A recipe in a player's book. */
export interface BookEntry {
  readonly id: number;
  readonly recipe: GridRecipe;
  readonly groupId: number | undefined;
}

export type CraftingUpdate =
  /** By these a client knows where a shift-click goes, and that a campfire takes what it holds. */
  | { kind: 'cookables'; inputs: ReadonlyMap<Cooker, ReadonlySet<ItemType>> }
  /** The first of a run takes the place of all that the book had. */
  | { kind: 'recipesListed'; entries: readonly BookEntry[]; isFirst: boolean }
  /** Outlines in the grid a recipe that the player lacks the items for. */
  | { kind: 'recipeOutlined'; windowId: number; recipe: GridRecipe };

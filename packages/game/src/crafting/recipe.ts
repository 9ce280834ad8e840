import type { ItemStack } from '../items/index.ts';
import type { ItemType } from '../materials/materials.ts';

/** The types that will do for one place in a recipe. */
export type Ingredient = ReadonlySet<ItemType>;

interface Made {
  readonly key: string;
  readonly result: ItemStack;
  /** The recipe book shows those of one group under one button. */
  readonly group?: string | undefined;
}

export interface Shaped extends Made {
  readonly kind: 'shaped';
  readonly width: number;
  /** Row by row, with no empty row or column at an edge. */
  readonly cells: readonly (Ingredient | undefined)[];
}

export interface Shapeless extends Made {
  readonly kind: 'shapeless';
  readonly cells: readonly Ingredient[];
  /** The ingredient whose components the result takes over, as a dyed shulker box does its contents. */
  readonly base?: Ingredient;
}

export const COOKERS = ['furnace', 'blast', 'smoker', 'campfire'] as const;
export type Cooker = (typeof COOKERS)[number];

export interface Cooking extends Made {
  readonly kind: Cooker;
  readonly cells: readonly [input: Ingredient];
  readonly experience: number;
  readonly ticks: number;
}

export type GridRecipe = Shaped | Shapeless;
export type Recipe = GridRecipe | Cooking;

export const isForGrid = (recipe: Recipe): recipe is GridRecipe =>
  recipe.kind === 'shaped' || recipe.kind === 'shapeless';

/** Cuts the empty rows and columns off the edges. */
export function trimmed<T>(
  all: readonly (T | undefined)[],
  width: number,
): { width: number; cells: (T | undefined)[] } {
  const filled = [...all.keys()].filter((at) => all[at] !== undefined);
  const columns = filled.map((at) => at % width);
  const rows = filled.map((at) => Math.floor(at / width));
  const [left, right, top, bottom] = [Math.min(...columns), Math.max(...columns), Math.min(...rows), Math.max(...rows)];
  const isInside = (at: number): boolean =>
    at % width >= left && at % width <= right && at >= top * width && at < (bottom + 1) * width;
  return { width: right - left + 1, cells: all.filter((_, at) => isInside(at)) };
}

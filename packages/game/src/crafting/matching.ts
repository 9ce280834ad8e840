import type { ItemStack } from '../items/index.ts';
import type { ItemType } from '../materials/materials.ts';
import { type GridRecipe, type Ingredient, type Shaped, trimmed } from './recipe.ts';

/** What lies in a grid that is not empty. */
export class Layout {
  readonly stacks: readonly ItemStack[];
  readonly #width: number;
  readonly #cells: readonly (ItemStack | undefined)[];

  constructor(grid: readonly (ItemStack | undefined)[], gridWidth: number) {
    ({ width: this.#width, cells: this.#cells } = trimmed(grid, gridWidth));
    this.stacks = grid.filter((stack) => stack !== undefined);
  }

  /** What the recipe makes of it, if anything. */
  productBy(recipe: GridRecipe): ItemStack | undefined {
    const { result } = recipe;
    if (recipe.kind === 'shaped') return this.#fits(recipe, false) || this.#fits(recipe, true) ? result : undefined;
    if (recipe.cells.length !== this.stacks.length) return undefined;
    const stock = new Map<ItemType, number>();
    for (const { type } of this.stacks) stock.set(type, (stock.get(type) ?? 0) + 1);
    if (!allot(recipe.cells, stock)) return undefined;
    const base = this.stacks.find(({ type }) => recipe.base?.has(type));
    return base ? { ...result, components: base.components } : result;
  }

  #fits({ width, cells }: Shaped, isMirrored: boolean): boolean {
    if (width !== this.#width || cells.length !== this.#cells.length) return false;
    return cells.every((ingredient, at) => {
      const stack = this.#cells[isMirrored ? at + width - 1 - 2 * (at % width) : at];
      return stack ? ingredient?.has(stack.type) : !ingredient;
    });
  }
}

/**
 * A type for each ingredient, out of a stock that says for how many each type is enough. The first that will do is
 * taken: within a recipe two ingredients are equal or have no type in common, so no choice spoils a later one.
 */
export function allot(
  ingredients: readonly (Ingredient | undefined)[],
  stock: Map<ItemType, number>,
): (ItemType | undefined)[] | undefined {
  const chosen: (ItemType | undefined)[] = [];
  for (const ingredient of ingredients) {
    const type = ingredient && stock.keys().find((each) => ingredient.has(each) && stock.get(each));
    if (ingredient && !type) return undefined;
    if (type) stock.set(type, (stock.get(type) as number) - 1);
    chosen.push(type);
  }
  return chosen;
}

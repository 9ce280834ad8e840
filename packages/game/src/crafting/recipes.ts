import type { Caller } from '@yeow/catalogue';
import { Owned } from '../displays/owned.ts';
import type { ItemStack } from '../items/index.ts';
import type { ItemType } from '../materials/materials.ts';
import type { Mechanic } from '../mechanic.ts';
import { Layout } from './matching.ts';
import type { Cooker, Cooking, GridRecipe, Recipe } from './recipe.ts';
import { RecipeIndex } from './recipe-index.ts';
import { repaired } from './repair.ts';
import { cookingRecipes } from './vanilla/cooking-recipes.ts';
import { gridRecipes } from './vanilla/grid-recipes.ts';

export const MAX_RECIPES_PER_PLUGIN = 2048;

const REPAIR = 'minecraft:repair_item';

let shared: RecipeIndex | undefined;

/** They never change, so a thread has them once. */
function vanilla(): RecipeIndex {
  shared ??= new RecipeIndex([...gridRecipes(), ...cookingRecipes()]);
  return shared;
}

/** What a grid makes. A repair has no recipe. */
export interface Match {
  readonly key: string;
  readonly product: ItemStack;
  readonly recipe?: GridRecipe;
}

/** What can be made of what. Where a plugin's recipe and one of vanilla's both fit, the plugin's counts. */
export class Recipes implements Mechanic {
  /** Counts changes. */
  revision = 0;
  readonly #added = new RecipeIndex();
  readonly #owned = new Owned<{ owner: Caller; recipe: Recipe }>('recipes', MAX_RECIPES_PER_PLUGIN, ({ recipe }) =>
    this.#added.delete(recipe),
  );
  /** Each who has added or removed any, with the keys of vanilla's that they have removed. */
  readonly #editors = new Map<Caller, Set<string>>();

  async start(): Promise<void> {
    // Too slow for a tick.
    vanilla();
  }

  step(): void {
    this.sweep();
  }

  /** Undoes what unloaded plugins have done. */
  sweep(): void {
    for (const editor of this.#editors.keys()) {
      if (!editor.isGone) continue;
      this.#editors.delete(editor);
      this.#owned.sweep();
      this.revision++;
    }
  }

  /** In place of any other with its key. */
  add(recipe: Recipe, owner: Caller): void {
    this.sweep();
    this.#owned.put(recipe.key, { owner, recipe });
    this.#added.add(recipe);
    this.#editedBy(owner);
  }

  remove(key: string, caller: Caller): void {
    const isVanillas = vanilla().byKey.has(key) || key === REPAIR;
    if (!isVanillas && !this.#added.byKey.has(key)) return;
    this.#owned.delete(key);
    const removed = this.#editedBy(caller);
    if (isVanillas) removed.add(key);
  }

  find(key: string): Recipe | undefined {
    return this.#added.byKey.get(key) ?? (this.#stands(key) ? vanilla().byKey.get(key) : undefined);
  }

  get all(): Recipe[] {
    return [...this.#among(({ byKey }) => byKey.values())];
  }

  making(type: ItemType): Recipe[] {
    this.sweep();
    return [...this.#among((index) => index.making(type))];
  }

  cooking(cooker: Cooker, input: ItemType): Cooking | undefined {
    return this.#among((index) => index.using(cooker, input)).next().value as Cooking | undefined;
  }

  /** Takes a grid row by row. */
  match(grid: readonly (ItemStack | undefined)[], width: number): Match | undefined {
    if (!grid.some(Boolean)) return undefined;
    const layout = new Layout(grid, width);
    const candidatesIn = (index: RecipeIndex) =>
      layout.stacks.map(({ type }) => index.using('grid', type)).reduce((a, b) => (a.size <= b.size ? a : b));
    for (const recipe of this.#among(candidatesIn) as Iterable<GridRecipe>) {
      const product = layout.productBy(recipe);
      if (product) return { key: recipe.key, product, recipe };
    }
    const product = this.#stands(REPAIR) ? repaired(layout.stacks) : undefined;
    return product && { key: REPAIR, product };
  }

  *#among(select: (index: RecipeIndex) => Iterable<Recipe>): Generator<Recipe, undefined> {
    yield* select(this.#added);
    for (const recipe of select(vanilla())) if (this.#stands(recipe.key)) yield recipe;
  }

  /** Whether a key of vanilla's is neither removed nor taken over. */
  #stands(key: string): boolean {
    return !this.#added.byKey.has(key) && !this.#editors.values().some((removed) => removed.has(key));
  }

  #editedBy(caller: Caller): Set<string> {
    const removed = this.#editors.get(caller) ?? new Set();
    this.#editors.set(caller, removed);
    this.revision++;
    return removed;
  }
}

import type { ItemType } from '../materials/materials.ts';
import { isForGrid, type Recipe } from './recipe.ts';

/** Where a recipe is made. */
type Station = 'grid' | Exclude<Recipe['kind'], 'shaped' | 'shapeless'>;

const NONE: ReadonlySet<Recipe> = new Set();

/** Finds recipes by key, by result and by ingredient, each in the order that they were added in. */
export class RecipeIndex {
  readonly byKey = new Map<string, Recipe>();
  readonly #shelves = new Map<string, Set<Recipe>>();

  constructor(recipes: readonly Recipe[] = []) {
    for (const recipe of recipes) this.add(recipe);
  }

  making({ id }: ItemType): ReadonlySet<Recipe> {
    return this.#shelves.get(`result ${id}`) ?? NONE;
  }

  using(station: Station, { id }: ItemType): ReadonlySet<Recipe> {
    return this.#shelves.get(`${station} ${id}`) ?? NONE;
  }

  add(recipe: Recipe): void {
    this.byKey.set(recipe.key, recipe);
    for (const label of labelsOf(recipe)) this.#shelves.set(label, (this.#shelves.get(label) ?? new Set()).add(recipe));
  }

  delete(recipe: Recipe): void {
    this.byKey.delete(recipe.key);
    for (const label of labelsOf(recipe)) this.#shelves.get(label)?.delete(recipe);
  }
}

function labelsOf(recipe: Recipe): string[] {
  const station: Station = isForGrid(recipe) ? 'grid' : recipe.kind;
  const types = new Set(recipe.cells.flatMap((ingredient) => [...(ingredient ?? [])]));
  return [`result ${recipe.result.type.id}`, ...types.values().map(({ id }) => `${station} ${id}`)];
}

import type { Inventory } from '../inventories/inventory.ts';
import type { Plan } from '../inventories/plan.ts';
import { type Slot, slotsOf } from '../inventories/slot.ts';
import { type ItemStack, isAlike } from '../items/index.ts';
import { Layout } from './matching.ts';
import type { GridRecipe } from './recipe.ts';
import type { Match, Recipes } from './recipes.ts';
import { remainderOf } from './vanilla/fuels.ts';

/** The crafting grid of one window, with its result. */
export class Grid {
  readonly width: number;
  readonly slots: readonly Slot[];
  /** Only shows what could be made. The items come into being in `craft`. */
  readonly result: Slot;
  readonly #inventory: Inventory;
  #match: Match | undefined;
  /** The sum of the revisions that the result was worked out at. */
  #revisions: number | undefined;

  constructor(inventory: Inventory, width: number) {
    this.#inventory = inventory;
    this.width = width;
    this.slots = slotsOf(inventory.grid).slice(0, width ** 2);
    this.result = slotsOf(inventory.preview, 'result')[0] as Slot;
  }

  /** Of the recipe that gives the result. */
  get recipeKey(): string | undefined {
    return this.#match?.key;
  }

  fits(recipe: GridRecipe): boolean {
    const width = recipe.kind === 'shaped' ? recipe.width : this.width;
    return width <= this.width && recipe.cells.length <= width * this.width;
  }

  /** Works the result out again, if the grid or the recipes have changed. */
  refresh(recipes: Recipes): void {
    recipes.sweep();
    const revisions = this.#inventory.grid.revision + recipes.revision;
    if (revisions === this.#revisions) return;
    this.#revisions = revisions;
    const stacks = this.slots.map(({ stack }) => stack);
    this.#match = recipes.match(stacks, this.width);
    this.result.set(this.#match?.product);
  }

  /** A plugin may have put another stack in the result slot, which was for one click. */
  doubt(): void {
    this.#revisions = undefined;
  }

  /**
   * Plans the result's way into `targets`, up to `times` times. It stops when they have no room for a whole result, or
   * the grid no longer makes the same.
   */
  craft(plan: Plan, targets: readonly Slot[], times: number): void {
    const product = this.result.stack;
    if (!product || !this.#match) return;
    const room = (): number => targets.reduce((sum, slot) => sum + plan.roomIn(slot, product), 0);
    for (; plan.crafts < times && room() >= product.count; plan.crafts++) {
      if (plan.crafts > 0 && !isAlike(this.#productIn(plan), product)) return;
      plan.add(targets, product);
      for (const slot of this.slots) useOne(plan, slot);
    }
  }

  #productIn(plan: Plan): ItemStack | undefined {
    const recipe = this.#match?.recipe;
    const stacks = this.slots.map((slot) => plan.get(slot));
    return recipe && stacks.some(Boolean) ? new Layout(stacks, this.width).productBy(recipe) : undefined;
  }
}

/** An empty bucket or bottle stays in the slot, unless more full ones are there. */
function useOne(plan: Plan, slot: Slot): void {
  const stack = plan.get(slot);
  if (!stack) return;
  plan.take(slot, 1);
  const remainder = remainderOf(stack.type);
  if (remainder && plan.put(slot, remainder, 1) === 0) plan.handBack(remainder);
}

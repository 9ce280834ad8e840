import { type Compound, field, tag } from '@yeow/storage';
import type { Housing } from '../containers/index.ts';
import { type ItemStack, withCount } from '../items/index.ts';
import { type Activity, COOLING_TICKS, Oven, type OvenParts } from './oven.ts';
import type { Cooking } from './recipe.ts';

/** Cooks each of its four items by itself, and drops what they become. */
export class Campfire extends Oven {
  readonly #cookedTicks: number[];
  /** By slot. Undefined once the items have changed. */
  #recipes: (Cooking | undefined)[] | undefined;
  #recipesRevision = 0;

  constructor(housing: Housing, parts: OvenParts) {
    super(housing, parts);
    const saved = field(housing.nbt, 'CookingTimes', 'intArray');
    this.#cookedTicks = housing.container.slots.map((stack, slot) => (stack ? Math.max(0, saved?.[slot] ?? 0) : 0));
  }

  fields(): Compound {
    const totals = this.#currentRecipes().map((recipe) => recipe?.ticks ?? 0);
    return { CookingTimes: tag('intArray', [...this.#cookedTicks]), CookingTotalTimes: tag('intArray', totals) };
  }

  /** Lays one of these on it. False if it is full. */
  take(stack: ItemStack): boolean {
    const { container } = this.housing;
    const slot = container.slots.indexOf(undefined);
    if (slot >= 0) container.set(slot, withCount(stack, 1));
    return slot >= 0;
  }

  override stir(): void {
    for (const [slot, stack] of this.housing.container.slots.entries()) if (!stack) this.#cookedTicks[slot] = 0;
    this.#recipes = undefined;
    super.stir();
  }

  /** One that is out stays busy while it has food, since nothing tells it of being lit again. */
  protected cook(): Activity {
    const { world, container } = this.housing;
    const recipes = this.#currentRecipes();
    if (!recipes.some(Boolean)) return container.slots.some(Boolean) ? 'stumped' : 'idle';
    const { block } = this;
    for (const [slot, recipe] of recipes.entries()) {
      if (!recipe) continue;
      const ticks = (this.#cookedTicks[slot] as number) + (block.properties.lit ? 1 : -COOLING_TICKS);
      this.#cookedTicks[slot] = ticks < recipe.ticks ? Math.max(0, ticks) : 0;
      if (ticks < recipe.ticks) continue;
      const raw = container.slots[slot] as ItemStack;
      container.set(slot, withCount(raw, raw.count - 1));
      this.parts.drops.scatter(world, block.center, [recipe.result]);
    }
    return 'busy';
  }

  #currentRecipes(): readonly (Cooking | undefined)[] {
    const { recipes } = this.parts;
    if (this.#recipesRevision !== recipes.revision) this.#recipes = undefined;
    this.#recipesRevision = recipes.revision;
    this.#recipes ??= this.housing.container.slots.map((stack) => stack && recipes.cooking('campfire', stack.type));
    return this.#recipes;
  }
}

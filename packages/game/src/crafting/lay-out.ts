import { Plan } from '../inventories/plan.ts';
import type { Slot } from '../inventories/slot.ts';
import { MAX_COUNT } from '../items/index.ts';
import type { ItemType } from '../materials/materials.ts';
import type { Grid } from './grid.ts';
import { allot, Layout } from './matching.ts';
import type { GridRecipe } from './recipe.ts';

/**
 * Plans to empty a grid into `carried`, and to fill it from there for one craft more than it had, or for as many as
 * there can be. Items with meta are left alone. Where `carried` is too full, nothing moves. The recipe must fit.
 */
export function layOut(grid: Grid, carried: readonly Slot[], recipe: GridRecipe, isForAll: boolean): Plan {
  const width = recipe.kind === 'shaped' ? recipe.width : grid.width;
  const stacks = grid.slots.map(({ stack }) => stack);
  const layout = stacks.some(Boolean) ? new Layout(stacks, grid.width) : undefined;
  const before = layout?.productBy(recipe) ? Math.min(...layout.stacks.map(({ count }) => count)) : 0;

  const plan = new Plan();
  for (const slot of grid.slots) {
    if (slot.stack && plan.add(carried, slot.stack) > 0) return new Plan();
    plan.set(slot, undefined);
  }
  const counts = new Map<ItemType, number>();
  for (const stack of carried.map((slot) => plan.get(slot))) {
    if (stack && !stack.components) counts.set(stack.type, (counts.get(stack.type) ?? 0) + stack.count);
  }
  const useful = [...counts].filter(([type]) => recipe.cells.some((cell) => cell?.has(type)));
  for (let count = isForAll ? MAX_COUNT : before + 1; count > 0; count--) {
    const stock = useful.filter(([{ stackSize }]) => stackSize >= count);
    const types = allot(recipe.cells, new Map(stock.map(([type, all]) => [type, Math.floor(all / count)])));
    if (!types) continue;
    for (const [at, type] of types.entries()) {
      if (!type) continue;
      plan.remove(carried, { type, count });
      plan.set(grid.slots[Math.floor(at / width) * grid.width + (at % width)] as Slot, { type, count });
    }
    return plan;
  }
  return before > 0 ? new Plan() : plan;
}

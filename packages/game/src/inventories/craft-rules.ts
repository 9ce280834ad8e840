import type { Grid } from '../crafting/grid.ts';
import { MAX_COUNT } from '../items/index.ts';
import { Container } from './container.ts';
import type { Gesture } from './gestures.ts';
import type { Plan } from './plan.ts';
import { slotOf } from './slot.ts';
import type { Window } from './window.ts';

/** What a click on a grid's result does. A result is taken whole, or not at all. */
export function planCraft(plan: Plan, window: Window, grid: Grid, gesture: Gesture): void {
  const { cursor, carried, inventory } = window;
  if (gesture.mode === 'pickUp') grid.craft(plan, [cursor], 1);
  else if (gesture.mode === 'quickMove') grid.craft(plan, carried.reverse(), MAX_COUNT);
  else if (gesture.mode === 'swap') {
    const own = slotOf(inventory, gesture.ownSlot);
    if (!own.stack) grid.craft(plan, [own], 1);
  } else if (gesture.mode === 'throw' && !cursor.stack) {
    const air = slotOf(new Container(1), 0);
    grid.craft(plan, [air], gesture.isSecond ? MAX_COUNT : 1);
    plan.thrown = plan.get(air);
    plan.changes.delete(air);
  }
}

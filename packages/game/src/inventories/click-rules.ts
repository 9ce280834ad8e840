import { layOut } from '../crafting/lay-out.ts';
import { isAlike, stackSizeOf, withCount } from '../items/index.ts';
import { planCraft } from './craft-rules.ts';
import type { Gesture, Share } from './gestures.ts';
import { CARRIED_SLOTS } from './inventory.ts';
import { Plan } from './plan.ts';
import { type Slot, slotOf, slotsOf } from './slot.ts';
import type { Window } from './window.ts';

const ALL = Number.POSITIVE_INFINITY;

/** What a click does, by vanilla's rules. It changes nothing, and only crafting and creative mode make items. */
export function planClick(window: Window, gesture: Gesture, isCreative: boolean): Plan {
  const plan = new Plan();
  const { cursor, grid } = window;
  if (gesture.at === undefined) {
    if (gesture.mode === 'outside') throwOut(plan, cursor, gesture.isSecond ? 1 : ALL);
    return plan;
  }
  if (gesture.mode === 'recipe') return grid ? layOut(grid, window.carried, gesture.recipe, gesture.isForAll) : plan;
  const slot = window.slots[gesture.at] as Slot;
  const isFree = (some: Slot): boolean => isCreative || !some.isBound;
  if (gesture.mode === 'drag') spread(plan, cursor, gesture.slots, gesture.share);
  else if (gesture.mode === 'collect') {
    const sources = window.slots.filter((some) => isFree(some) && some !== grid?.result);
    if (!slot.stack || !isFree(slot)) collect(plan, cursor, gesture.isSecond ? sources.reverse() : sources);
  } else if (!isFree(slot)) return plan;
  else if (slot === grid?.result && gesture.mode !== 'clone') planCraft(plan, window, grid, gesture);
  else if (gesture.mode === 'pickUp') pickUp(plan, cursor, slot, gesture.isSecond);
  else if (gesture.mode === 'quickMove') quickMove(plan, slot, window.destinationsOf(gesture.at));
  else if (gesture.mode === 'swap') swap(plan, window, slot, slotOf(window.inventory, gesture.ownSlot));
  else if (cursor.stack || !slot.stack) return plan;
  else if (gesture.mode === 'throw') throwOut(plan, slot, gesture.isSecond ? ALL : 1);
  else if (isCreative) plan.set(cursor, withCount(slot.stack, stackSizeOf(slot.stack)));
  return plan;
}

function throwOut(plan: Plan, slot: Slot, most: number): void {
  plan.thrown = slot.stack && withCount(slot.stack, plan.take(slot, most));
}

function pickUp(plan: Plan, cursor: Slot, slot: Slot, isRight: boolean): void {
  const held = cursor.stack;
  const there = slot.stack;
  if (!held) {
    if (there) plan.set(cursor, withCount(there, plan.take(slot, isRight ? Math.ceil(there.count / 2) : ALL)));
  } else if (there && !isAlike(there, held)) {
    if (held.count <= slot.limitFor(held)) plan.exchange(cursor, slot);
  } else if (slot.limitFor(held) > 0) plan.move(cursor, slot, isRight ? 1 : ALL);
  // What could not have been put there can be picked up onto its like, if it all fits.
  else if (there && there.count <= plan.roomIn(cursor, there)) plan.move(slot, cursor);
}

function quickMove(plan: Plan, slot: Slot, destinations: readonly (readonly Slot[])[]): void {
  for (const group of destinations) {
    const stack = plan.get(slot);
    const others = group.filter((other) => other !== slot);
    if (stack) plan.take(slot, stack.count - plan.add(others, stack));
  }
}

function swap(plan: Plan, { inventory }: Window, slot: Slot, own: Slot): void {
  const coming = own.stack;
  const going = slot.stack;
  if (slot === own || (!coming && !going)) return;
  const limit = coming ? slot.limitFor(coming) : ALL;
  if (limit === 0) return;
  if (!coming || coming.count <= limit) {
    plan.exchange(slot, own);
    return;
  }
  plan.set(slot, undefined);
  plan.move(own, slot);
  // Vanilla drops what then finds no room. Here the click does nothing.
  if (going && plan.add(slotsOf(inventory).slice(0, CARRIED_SLOTS), going) > 0) plan.changes.clear();
}

/** Takes from the stacks that are not full first. */
function collect(plan: Plan, cursor: Slot, sources: readonly Slot[]): void {
  const held = cursor.stack;
  if (!held) return;
  for (const slot of sources) if (plan.get(slot)?.count !== stackSizeOf(held)) plan.move(slot, cursor);
  for (const slot of sources) plan.move(slot, cursor);
}

function spread(plan: Plan, cursor: Slot, slots: readonly Slot[], share: Share): void {
  const held = cursor.stack;
  if (!held) return;
  const each = share === 'even' ? Math.floor(held.count / slots.length) : 1;
  for (const slot of slots) {
    if (share === 'full') plan.take(cursor, plan.put(slot, held, ALL));
    else plan.move(cursor, slot, each);
  }
}

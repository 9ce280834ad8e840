import { type ItemStack, isAlike, withCount } from '../items/index.ts';
import type { Slot } from './slot.ts';

/** Changes to slots, worked out in full before any is made. */
export class Plan {
  readonly changes = new Map<Slot, ItemStack | undefined>();
  /** What leaves the slots for the world. */
  thrown: ItemStack | undefined;
  /** What the player is to be given afterwards, wherever there is room. */
  readonly handedBack: ItemStack[] = [];
  /** How often it takes a grid's result. */
  crafts = 0;

  /** As it will be. */
  get(slot: Slot): ItemStack | undefined {
    return this.changes.has(slot) ? this.changes.get(slot) : slot.stack;
  }

  set(slot: Slot, stack: ItemStack | undefined): void {
    this.changes.set(slot, stack);
  }

  /** How many more of these the slot takes. */
  roomIn(slot: Slot, stack: ItemStack): number {
    const there = this.get(slot);
    return there && !isAlike(there, stack) ? 0 : Math.max(0, slot.limitFor(stack) - (there?.count ?? 0));
  }

  /** Adds as many as fit, up to `most`, and gives that number. */
  put(slot: Slot, stack: ItemStack, most: number): number {
    const count = Math.min(most, this.roomIn(slot, stack));
    if (count > 0) this.set(slot, withCount(stack, (this.get(slot)?.count ?? 0) + count));
    return count;
  }

  /** Takes out as many as there are, up to `most`, and gives that number. */
  take(slot: Slot, most: number): number {
    const stack = this.get(slot);
    const count = Math.min(most, stack?.count ?? 0);
    if (stack && count > 0) this.set(slot, withCount(stack, stack.count - count));
    return count;
  }

  /** Moves as many as fit, up to `most`. The two slots must differ. */
  move(from: Slot, to: Slot, most = Number.POSITIVE_INFINITY): void {
    const stack = this.get(from);
    if (stack) this.take(from, this.put(to, stack, Math.min(most, stack.count)));
  }

  exchange(a: Slot, b: Slot): void {
    const stack = this.get(a);
    this.set(a, this.get(b));
    this.set(b, stack);
  }

  /** Tops up the stacks that are alike, then fills empty slots. Gives how many did not fit. */
  add(slots: readonly Slot[], stack: ItemStack): number {
    let left = stack.count;
    for (const slot of slots) if (this.get(slot)) left -= this.put(slot, stack, left);
    for (const slot of slots) left -= this.put(slot, stack, left);
    return left;
  }

  /** Gives how many were not there. */
  remove(slots: readonly Slot[], stack: ItemStack): number {
    let left = stack.count;
    for (const slot of slots) if (isAlike(this.get(slot), stack)) left -= this.take(slot, left);
    return left;
  }

  handBack(stack: ItemStack): void {
    const at = this.handedBack.findIndex((each) => isAlike(each, stack));
    const earlier = this.handedBack[at];
    if (earlier) this.handedBack[at] = { ...stack, count: earlier.count + stack.count };
    else this.handedBack.push(stack);
  }

  apply(): void {
    for (const [slot, stack] of this.changes) slot.set(stack);
  }
}

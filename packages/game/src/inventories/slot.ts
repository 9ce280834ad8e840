import { field } from '@yeow/storage';
import { burnTicksOf } from '../crafting/vanilla/fuels.ts';
import { type ItemStack, isAlike, stackSizeOf, wornSlotOf } from '../items/index.ts';
import { Container } from './container.ts';
import { CARRIED_SLOTS, Inventory, OFF_HAND_SLOT } from './inventory.ts';

/**
 * What a slot takes from a player: anything, one piece of its armour, all but shulker boxes, or fuel and one bucket.
 * A `result` only gives, and `none` does neither.
 */
type Rule = 'any' | 'armor' | 'noBoxes' | 'fuel' | 'result' | 'none';

/** One place for a stack. A window has one object for each place, so that it may show it twice. */
export class Slot {
  readonly container: Container;
  readonly index: number;
  readonly #rule: Rule;

  constructor(container: Container, index: number, rule: Rule) {
    this.container = container;
    this.index = index;
    this.#rule = rule;
  }

  get stack(): ItemStack | undefined {
    return this.container.slots[this.index];
  }

  /** False for a slot that only fills a gap in a window. */
  get isReal(): boolean {
    return this.#rule !== 'none';
  }

  set(stack: ItemStack | undefined): void {
    this.container.set(this.index, stack);
  }

  /** How many of these it takes, when it is empty. */
  limitFor(stack: ItemStack): number {
    if (this.#rule === 'armor') return wornSlotOf(stack) === this.index ? 1 : 0;
    if (this.#rule === 'fuel' && burnTicksOf(stack.type) === 0) return stack.type.name === 'bucket' ? 1 : 0;
    if (this.#rule === 'noBoxes' && stack.type.name.endsWith('shulker_box')) return 0;
    return this.#rule === 'result' || this.#rule === 'none' ? 0 : stackSizeOf(stack);
  }

  /** Whether it holds worn armour with the curse of binding. */
  get isBound(): boolean {
    const nbt = this.#rule === 'armor' ? this.stack?.components?.nbt : undefined;
    return !!nbt && field(nbt, 'minecraft:enchantments', 'compound')?.['minecraft:binding_curse'] !== undefined;
  }
}

const known = new WeakMap<Container, readonly Slot[]>();

export function slotsOf(container: Container, rule: Rule = 'any'): readonly Slot[] {
  const isArmor = (index: number): boolean =>
    container instanceof Inventory && index >= CARRIED_SLOTS && index < OFF_HAND_SLOT;
  const slots =
    known.get(container) ?? container.slots.map((_, at) => new Slot(container, at, isArmor(at) ? 'armor' : rule));
  known.set(container, slots);
  return slots;
}

export const slotOf = (container: Container, index: number): Slot => slotsOf(container)[index] as Slot;

/** Slots that stay empty. */
export const gaps = (count: number): readonly Slot[] => slotsOf(new Container(count), 'none');

export function isSameStack(a: ItemStack | undefined, b: ItemStack | undefined): boolean {
  return a === b || (a?.count === b?.count && isAlike(a, b));
}

/** Gives a test of whether the slots hold what they hold now. */
export function remember(slots: readonly Slot[]): () => boolean {
  const stacks = slots.map(({ stack }) => stack);
  return () => slots.every(({ stack }, at) => isSameStack(stack, stacks[at]));
}

import type { Caller, Location } from '@yeow/catalogue';
import { type ItemStack, withCount } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import type { Component } from '../text/index.ts';
import { Container } from './container.ts';
import { Plan } from './plan.ts';
import { type Slot, slotsOf } from './slot.ts';
import type { Front, Stash } from './stash.ts';
import type { Layout } from './updates.ts';

/** How many of one kind of item a player has put into a menu, less what they took out. */
interface Deposit {
  readonly uuid: string;
  readonly location: Location;
  readonly kind: ItemStack;
  readonly count: number;
}

export interface Refund {
  readonly uuid: string;
  /** Where the player last moved such an item. */
  readonly location: Location;
  readonly stack: ItemStack;
}

/** One more forgets the oldest. */
const MAX_DEPOSITS = 1024;

const kindOf = ({ type, components }: ItemStack): string => `${type.key} ${components?.digest}`;

/** An inventory that a plugin has made. */
export class Menu implements Stash {
  readonly type = 'CUSTOM';
  readonly menu = this;
  readonly id: string;
  readonly maker: Caller;
  readonly isLocked: boolean;
  readonly slots: readonly Slot[];
  readonly storage: readonly Slot[];
  readonly front: Front;
  readonly #container: Container;
  /** By player and kind. Only those that no plugin has read since: one that has may have saved them, or paid for them. */
  readonly #deposits = new Map<string, Deposit>();

  constructor(id: string, size: number, title: Component, isLocked: boolean, maker: Caller) {
    this.id = id;
    this.maker = maker;
    this.isLocked = isLocked;
    this.#container = new Container(size);
    this.slots = slotsOf(this.#container);
    this.storage = this.slots;
    this.front = { inventoryType: 'CHEST', layout: `9x${size / 9}` as Layout, title };
  }

  isPresent(): boolean {
    return !this.#container.isGone && !this.maker.isGone;
  }

  /** To be called before a player's plan is applied. */
  noteClick({ uuid, location }: Player, plan: Plan): void {
    const add = (kind: ItemStack | undefined, sign: number): void => {
      if (!kind) return;
      const key = `${uuid} ${kindOf(kind)}`;
      const count = (this.#deposits.get(key)?.count ?? 0) + sign * kind.count;
      this.#deposits.delete(key);
      if (count !== 0) this.#deposits.set(key, { uuid, location, kind, count });
    };
    for (const [slot, stack] of plan.changes) {
      if (slot.container !== this.#container) continue;
      add(slot.stack, -1);
      add(stack, 1);
    }
    for (const oldest of this.#deposits.keys()) {
      if (this.#deposits.size <= MAX_DEPOSITS) break;
      this.#deposits.delete(oldest);
    }
  }

  /** A plugin has read these slots. */
  noteRead(slots: readonly Slot[]): void {
    if (this.#deposits.size === 0) return;
    const kinds = new Set(slots.map(({ stack }) => stack && kindOf(stack)));
    for (const [key, { kind }] of this.#deposits) {
      if (slots.length === this.slots.length || kinds.has(kindOf(kind))) this.#deposits.delete(key);
    }
  }

  /** The deposits, as far as the menu still holds them. */
  refunds(): Refund[] {
    const plan = new Plan();
    return [...this.#deposits.values()].flatMap(({ uuid, location, kind, count }) => {
      const owed = withCount(kind, count);
      const stack = owed && withCount(kind, count - plan.remove(this.slots, owed));
      return stack ? [{ uuid, location, stack }] : [];
    });
  }

  discard(): void {
    this.#container.isGone = true;
  }
}

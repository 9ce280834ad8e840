import { type EventFields, TaskError } from '@yeow/catalogue';
import type { ItemStack } from '../items/index.ts';
import type { BlockType } from '../materials/block-type.ts';
import type { Player } from '../players/player.ts';
import type { Component } from '../text/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { CARRIED_SLOTS } from './inventory.ts';
import type { Menu } from './menu.ts';
import type { Plan } from './plan.ts';
import { type Slot, slotsOf } from './slot.ts';
import type { Layout } from './updates.ts';

/** How a stash appears as the top half of a window. */
export interface Front {
  readonly inventoryType: EventFields<'inventoryOpen'>['inventoryType'];
  readonly layout: Layout;
  readonly title: Component;
}

/** The top half of a block that works on its items, as a player meets it. Tasks pass its rules. */
export interface Panel {
  readonly slots: readonly Slot[];
  /** The numbers behind its progress bars. */
  readonly gauges: readonly number[];
  /** Where a shift-click sends such items, if it has a use for them. */
  slotFor(stack: ItemStack): Slot | undefined;
  /** To be called before a player's plan is applied. */
  noteClick(player: Player, plan: Plan): void;
}

export interface SiteBlock {
  readonly position: BlockPosition;
  readonly type: BlockType;
}

/** The blocks that a stash is reached through. */
export interface Site {
  readonly world: World;
  /** The one that was clicked or addressed. */
  readonly block: SiteBlock;
  readonly blocks: readonly SiteBlock[];
}

/** What an address names and a window shows on top: a menu, a player's inventory or ender chest, or a container. */
export interface Stash {
  /** As `inventory.getType` gives it. */
  readonly type: string;
  readonly slots: readonly Slot[];
  /** The slots that items are added to and removed from. */
  readonly storage: readonly Slot[];
  /** Undefined for a container whose window is not built. */
  readonly front: Front | undefined;
  readonly site?: Site;
  readonly menu?: Menu;
  readonly panel?: Panel | undefined;
  /** Whose inventory or ender chest it is. */
  readonly owner?: Player;
  /** Whether it is there to be shown. */
  isPresent(): boolean;
}

export function slotIn({ slots }: Stash, slot: number): Slot {
  const found = slots[slot];
  if (!found) throw new TaskError(`"slot" must be from 0 to ${slots.length - 1}, not ${slot}`);
  return found;
}

/** The fallback is what plugins read. */
export const titled = (name: string, fallback: string): Component => ({ translate: `container.${name}`, fallback });

export function inventoryOf(owner: Player): Stash {
  const slots = slotsOf(owner.inventory);
  const front: Front = { inventoryType: 'PLAYER', layout: '9x5', title: { text: owner.name } };
  const storage = slots.slice(0, CARRIED_SLOTS);
  return { type: 'PLAYER', slots, storage, front, owner, isPresent: () => owner.isOnline };
}

export function enderChestOf(owner: Player): Stash {
  const slots = slotsOf(owner.inventory.enderChest);
  const front: Front = { inventoryType: 'ENDER_CHEST', layout: '9x3', title: titled('enderchest', 'Ender Chest') };
  return { type: 'ENDER_CHEST', slots, storage: slots, front, owner, isPresent: () => owner.isOnline };
}

/** A crafting table has no slots of its own: each player's window shows their grid. */
export const WORKBENCH: Omit<Stash, 'isPresent'> = {
  type: 'CRAFTING_TABLE',
  slots: [],
  storage: [],
  front: { inventoryType: 'WORKBENCH', layout: 'crafting', title: titled('crafting', 'Crafting') },
};

import type { ItemStack } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import { CARRIED_SLOTS, type Inventory, OFF_HAND_SLOT } from './inventory.ts';
import { isSameStack } from './slot.ts';

/** What others see: the main hand, the off hand, and boots to helmet. */
export function equipmentOf(inventory: Inventory): (ItemStack | undefined)[] {
  return [inventory.inHand('main'), inventory.inHand('off'), ...inventory.slots.slice(CARRIED_SLOTS, OFF_HAND_SLOT)];
}

/** What a player's watchers have been shown of their equipment. */
export class Equipment {
  readonly #player: Player;
  #shown: readonly (ItemStack | undefined)[];
  #revision: number;
  #heldSlot: number;

  constructor(player: Player) {
    this.#player = player;
    this.#shown = equipmentOf(player.inventory);
    this.#revision = player.inventory.revision;
    this.#heldSlot = player.inventory.heldSlot;
  }

  flush(): void {
    const player = this.#player;
    const { inventory } = player;
    if (inventory.revision === this.#revision && inventory.heldSlot === this.#heldSlot) return;
    this.#revision = inventory.revision;
    this.#heldSlot = inventory.heldSlot;
    const stacks = equipmentOf(inventory);
    const changed = [...stacks.keys()].filter((at) => !isSameStack(stacks[at], this.#shown[at]));
    this.#shown = stacks;
    if (changed.length > 0) sendToAll(player.watchers, { kind: 'equipped', player, changed });
  }
}

import type { Eventually } from '../actions/eventually.ts';
import type { Answer } from '../building/answer.ts';
import type { Block } from '../building/blocks.ts';
import type { BlockClick } from '../building/controls.ts';
import { playSound } from '../effects/sounds.ts';
import type { Hand, Windows } from '../inventories/index.ts';
import { type ItemStack, withCount, worn } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import type { Claim } from '../world/block-claims.ts';

export interface Look {
  readonly yaw: number;
  readonly pitch: number;
}

/** A player's right click with a stack, which `playerInteract` has let through. */
export interface Usage {
  readonly player: Player;
  readonly hand: Hand;
  readonly stack: ItemStack;
}

/** What some items do. Each method gives whether the item was used. If not, the client is put right. */
export interface ItemUse {
  suits(stack: ItemStack): boolean;
  /** On a block that has no use of its own, before the item would be placed. It may give a claim to wait for. */
  onBlock?(usage: Usage & { block: Block; click: BlockClick; answer: Answer }): Claim | Eventually<boolean>;
  /** In the air, or after a click on a block that nothing took. */
  inAir?(usage: Usage & { look: Look }): Eventually<boolean>;
}

interface Parts {
  readonly windows: Windows;
  random(): number;
}

/** What held items do with a right click, and what that costs them. */
export class ItemUses {
  readonly #parts: Parts;
  readonly #uses: ItemUse[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  add(use: ItemUse): void {
    this.#uses.push(use);
  }

  find(stack: ItemStack | undefined, where: 'onBlock' | 'inAir'): ItemUse | undefined {
    return stack && this.#uses.find((use) => use[where] && use.suits(stack));
  }

  /** Takes one from a slot of the inventory, except in creative mode. */
  spend(player: Player, slot: number): void {
    this.#change(player, slot, (stack) => withCount(stack, stack.count - 1));
  }

  /** Wears down what a slot holds, except in creative mode. */
  wear(player: Player, slot: number, uses: number): void {
    this.#change(player, slot, (stack) => {
      const left = worn(stack, uses, this.#parts.random);
      if (left?.count !== stack.count) playSound(player.world, player.location, 'entity.item.break', { volume: 0.8 });
      return left;
    });
  }

  #change(player: Player, slot: number, change: (stack: ItemStack) => ItemStack | undefined): void {
    const stack = player.inventory.slots[slot];
    if (!stack || player.gameMode === 'creative') return;
    player.inventory.set(slot, change(stack));
    // The client has guessed at this too, and would miss a refill that comes before the next flush.
    this.#parts.windows.doubt(player, slot);
  }
}

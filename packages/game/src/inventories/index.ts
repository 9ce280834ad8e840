import { type GameTasks, TaskError } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { Features } from '../game.ts';
import type { ItemStack } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Actor } from '../players/actor.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { InventoryControls } from './controls.ts';
import { HOTBAR_SIZE, OFF_HAND_SLOT } from './inventory.ts';

export * from './container.ts';
export type * from './controls.ts';
export * from './inventory.ts';
export type * from './updates.ts';

/** What each player has open, and what their client has been shown of it. */
export class Windows {
  readonly #materials: Materials;

  constructor({ materials }: { readonly materials: Materials }) {
    this.#materials = materials;
  }

  /** Opens the container or ender chest that a player has clicked. False if that block has no window. */
  openBlock(_player: Player, _position: BlockPosition): Eventually<boolean> {
    return false;
  }

  /** Closes what the player has open, and puts the cursor's and the grid's items back, before it returns. */
  close(_player: Player): void {}

  /** Shows a client its slots again, when it has guessed wrong. */
  correct(player: Player): void {
    player.session.send({ kind: 'inventory', player });
    sendToAll(player.watchers, { kind: 'equipped', player });
  }

  /** Holds such an item: one that the player has, or in creative mode a new one. */
  pick(player: Player, stack: ItemStack): void {
    if (player.gameMode === 'creative') player.inventory.set(player.inventory.heldSlot, stack);
    this.correct(player);
  }

  entered(_player: Player): void {}

  left(_player: Player): void {}

  flush(): void {}

  controlsOf({ player, submit, check }: Actor): InventoryControls {
    const { inventory } = player;
    const change = (action: () => void): void =>
      submit(() => {
        action();
        this.correct(player);
      });
    return {
      holdSlot: (slot) => {
        if (!check(slot >= 0 && slot < HOTBAR_SIZE, 'Invalid hotbar slot')) return;
        change(() => {
          inventory.heldSlot = slot;
        });
      },
      swapHands: () =>
        change(() => {
          const main = inventory.inHand('main');
          inventory.set(inventory.heldSlot, inventory.inHand('off'));
          inventory.set(OFF_HAND_SLOT, main);
        }),
      conjure: (slot, itemId, count, components) =>
        change(() => {
          const type = this.#materials.items[itemId];
          const stack = type && count > 0 && count <= type.stackSize ? { type, count, components } : undefined;
          const isValid = slot >= 0 && slot <= OFF_HAND_SLOT && (stack || count === 0);
          if (isValid && player.gameMode === 'creative') inventory.set(slot, stack);
        }),
      click: () => change(() => {}),
      closeWindow: () => change(() => {}),
      rearrange: () => change(() => {}),
    };
  }
}

const unbuilt = (): never => {
  throw new TaskError('Inventory tasks are not built yet');
};

export const inventoryTasks = (_parts: Features) =>
  ({
    'inventory.create': unbuilt,
    'inventory.destroy': unbuilt,
    'inventory.open': unbuilt,
    'inventory.close': unbuilt,
    'inventory.closePlayer': unbuilt,
    'inventory.getViewers': unbuilt,
    'inventory.getSize': unbuilt,
    'inventory.getType': unbuilt,
    'inventory.getContents': unbuilt,
    'inventory.setContents': unbuilt,
    'inventory.getItem': unbuilt,
    'inventory.setItem': unbuilt,
    'inventory.setItems': unbuilt,
    'inventory.fill': unbuilt,
    'inventory.clear': unbuilt,
    'inventory.addItem': unbuilt,
    'inventory.removeItem': unbuilt,
    'inventory.transfer': unbuilt,
    'player.getItemInMainHand': unbuilt,
    'player.getItemInOffHand': unbuilt,
    'player.setItemInMainHand': unbuilt,
    'player.setItemInOffHand': unbuilt,
  }) satisfies Partial<GameTasks>;

import type { TaskParams, TaskResult } from '@yeow/catalogue';
import { InventoryHandle } from './handles.ts';
import type { ItemStack } from './item-stack.ts';
import { type PlayerTarget, uuidOf } from './player/target.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

type Address = TaskParams<'inventory.getSize'>;

/** How a plugin's own inventory behaves. */
export interface InventoryOptions extends TaskOptions {
  /** No click moves an item into or out of it, even while the plugin is too slow to cancel. */
  readonly locked?: boolean;
}

/** What else a transfer moves. */
export interface TransferOptions extends TaskOptions {
  /** Goes the other way, in the same step. */
  readonly inReturn?: ItemStack;
}

/** Whether a transfer was made. If not, `reason` is `lacking`, `full` or `gone`. */
export type TransferResult = TaskResult<'inventory.transfer'>;

/** The wire would make 1 of a price that is NaN, and 2 of 2.9. */
function counted(item: ItemStack): ItemStack {
  const amount = item?.amount ?? 1;
  if (!Number.isInteger(amount))
    throw new RangeError(`The "amount" of ${item.type} must be a whole number, not ${amount}.`);
  return item;
}

/**
 * A handle on the slots of a player, a block or a plugin's own window. For a window of buttons, see `Menu`.
 *
 * @example
 * await player.inventory.addItem({ type: 'bread', amount: 16 });
 */
export class Inventory {
  readonly #address: Address;

  private constructor(address: Address) {
    this.#address = address;
  }

  /** Makes a window of 9 to 54 slots, in rows of 9. It is not saved, and goes when the plugin does. */
  static create(size: number, title: string, options?: InventoryOptions): Promise<Inventory> {
    const params = { id: String(new InventoryHandle()), size, title, locked: options?.locked };
    return send('inventory.create', params, options, (id) => new Inventory({ id }));
  }

  /** Slots 0-8 are the hotbar, 9-35 the rest, 36-39 boots to helmet, and 40 the off hand. */
  static ofPlayer(player: PlayerTarget): Inventory {
    return new Inventory({ uuid: uuidOf(player) });
  }

  /** The 27 slots that a player finds in any ender chest. */
  static ofEnderChest(player: PlayerTarget): Inventory {
    return new Inventory({ uuid: uuidOf(player), enderChest: true });
  }

  /** A chest or the like. Either half of a double chest gives the whole. */
  static ofBlock(world: string, x: number, y: number, z: number): Inventory {
    return new Inventory({ world, x, y, z });
  }

  /** The `inventoryId` that events have for a plugin's own window, and otherwise `''`. */
  toString(): string {
    return this.#address.id ?? '';
  }

  /** `CUSTOM`, `PLAYER`, `ENDER_CHEST`, or the block in upper case, such as `CHEST`. */
  getType(options?: TaskOptions): Promise<string> {
    return send('inventory.getType', { ...this.#address }, options);
  }

  /** The number of slots. */
  getSize(options?: TaskOptions): Promise<number> {
    return send('inventory.getSize', { ...this.#address }, options);
  }

  /** One entry for each slot, null where it is empty. */
  getContents(options?: TaskOptions): Promise<(ItemStack | null)[]> {
    return send('inventory.getContents', { ...this.#address }, options);
  }

  /** Writes from slot 0 on, and leaves later slots as they are. */
  setContents(items: readonly (ItemStack | null)[], options?: TaskOptions): Promise<void> {
    return send('inventory.setContents', { ...this.#address, items: [...items] }, options, nothing);
  }

  /** Null for an empty slot. */
  getItem(slot: number, options?: TaskOptions): Promise<ItemStack | null> {
    return send('inventory.getItem', { ...this.#address, slot }, options);
  }

  /** Null empties the slot. */
  setItem(slot: number, item: ItemStack | null, options?: TaskOptions): Promise<void> {
    return send('inventory.setItem', { ...this.#address, slot, item }, options, nothing);
  }

  /** Puts the same item in each of these slots. */
  setItems(slots: readonly number[], item: ItemStack | null, options?: TaskOptions): Promise<void> {
    return send('inventory.setItems', { ...this.#address, slots: [...slots], item }, options, nothing);
  }

  /** Puts the same item in every slot. */
  fill(item: ItemStack, options?: TaskOptions): Promise<void> {
    return send('inventory.fill', { ...this.#address, item }, options, nothing);
  }

  /** Empties one slot, or all. */
  clear(slot?: number | null, options?: TaskOptions): Promise<void> {
    return send('inventory.clear', { ...this.#address, slot }, options, nothing);
  }

  /** Gives how many did not fit. What a player has no room for is dropped at their feet, and counts as added. */
  async addItem(item: ItemStack, options?: TaskOptions): Promise<number> {
    return send('inventory.addItem', { ...this.#address, item: counted(item) }, options);
  }

  /** Takes items of the same type and meta, as many as there are. Gives how many were lacking. */
  async removeItem(item: ItemStack, options?: TaskOptions): Promise<number> {
    return send('inventory.removeItem', { ...this.#address, item: counted(item) }, options);
  }

  /** Moves as much of a slot as fits into `toSlot`, or with null into any slots. Gives how many stay behind. */
  moveSlot(fromSlot: number, to: Inventory, toSlot: number | null, options?: TaskOptions): Promise<number> {
    return send('inventory.moveSlot', { from: this.#address, fromSlot, to: to.#address, toSlot }, options);
  }

  /** Exchanges what two slots hold. `to` may be this inventory. */
  swapSlots(fromSlot: number, to: Inventory, toSlot: number, options?: TaskOptions): Promise<void> {
    return send('inventory.swapSlots', { from: this.#address, fromSlot, to: to.#address, toSlot }, options, nothing);
  }

  /**
   * Moves exactly that amount of the same type and meta, or nothing, and resolves once that is on disk. It never drops
   * an item, and does not reject for a player who has left or a chest that is gone.
   *
   * @example
   * const { moved } = await chest.transfer(player.inventory, { type: 'diamond', amount: 8 });
   */
  async transfer(to: Inventory, item: ItemStack, options?: TransferOptions): Promise<TransferResult> {
    if (!(to instanceof Inventory)) throw new TypeError('A transfer goes to an Inventory, such as player.inventory.');
    const inReturn = options?.inReturn && counted(options.inReturn);
    const params = { from: this.#address, to: to.#address, item: counted(item), inReturn };
    return send('inventory.transfer', params, options);
  }

  /** Shows it to a player. False if an `inventoryOpen` handler cancelled it. It does nothing if they are offline. */
  open(viewer: PlayerTarget, options?: TaskOptions): Promise<boolean> {
    return send('inventory.open', { ...this.#address, owner: this.#address.uuid, uuid: uuidOf(viewer) }, options);
  }

  /** Closes it for all who have it open. */
  close(options?: TaskOptions): Promise<void> {
    return send('inventory.close', { ...this.#address }, options, nothing);
  }

  /** Closes whatever that player has open. */
  closePlayer(viewer: PlayerTarget, options?: TaskOptions): Promise<void> {
    return send('inventory.closePlayer', { uuid: uuidOf(viewer) }, options, nothing);
  }

  /** The UUIDs of those who have it open. */
  getViewers(options?: TaskOptions): Promise<string[]> {
    return send('inventory.getViewers', { ...this.#address }, options);
  }

  /** Closes and forgets a plugin's own window, with what is in it. It does nothing to any other inventory. */
  destroy(options?: TaskOptions): Promise<void> {
    return send('inventory.destroy', { id: String(this) }, options, nothing);
  }
}

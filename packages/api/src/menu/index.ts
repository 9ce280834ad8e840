import { eventOn } from '../events.ts';
import { Inventory } from '../inventory.ts';
import type { Player } from '../player.ts';
import { sizeOf } from './layout.ts';
import type { MenuOptions, MenuView } from './types.ts';
import { View } from './view.ts';

export type * from './types.ts';

/** A double click comes after two plain ones, and a drag is no press of a button. */
const NOT_PRESSES = ['DOUBLE_CLICK', 'UNKNOWN'];

/** By inventory id. */
const views = new Map<string, View>();
let subscriptions: (() => void)[] = [];

/** Each click on the server waits for the plugins that listen, so this one does only while it has a menu open. */
function track(id: string, view: View): void {
  if (views.set(id, view).size > 1) return;
  subscriptions = [
    eventOn('inventoryClick', async (event) => {
      if (event.isTop && !NOT_PRESSES.includes(event.action)) await views.get(event.inventoryId ?? '')?.click(event);
    }),
    eventOn('inventoryClose', { observe: true }, ({ inventoryId }) => forget(inventoryId ?? '')?.closed()),
  ];
}

function forget(id: string): View | undefined {
  const view = views.get(id);
  if (views.delete(id) && views.size === 0) for (const unsubscribe of subscriptions) unsubscribe();
  return view;
}

/**
 * A chest window whose items are buttons. Each player gets a view of their own. The server lets no item in or out, even
 * while the plugin is stuck.
 *
 * @example
 * const menu = new Menu({
 *   title: 'Travel',
 *   entries: warps.map(({ name, place }) => ({
 *     item: { type: 'compass', meta: { displayName: mm`${name}` } },
 *     onClick: ({ player }) => player.teleport(place),
 *   })),
 * });
 * await menu.open(player);
 */
export class Menu {
  readonly #options: MenuOptions;

  /** Sends nothing until it is opened. */
  constructor(options: MenuOptions) {
    const { rows = 3, entries } = options;
    if (!Array.isArray(entries) && typeof entries !== 'function') {
      throw new TypeError(`A menu's "entries" must be an array, or a function that gives one.`);
    }
    if (![1, 2, 3, 4, 5, 6].includes(rows)) throw new RangeError(`A menu's "rows" must be from 1 to 6, not ${rows}.`);
    this.#options = options;
  }

  /** Null if the player is offline or dead, or an `inventoryOpen` handler cancelled it. Pages count from 0. */
  async open(player: Player, page = 0): Promise<MenuView | null> {
    const inventory = await Inventory.create(sizeOf(this.#options), this.#options.title, { locked: true });
    const view = new View(this.#options, player, inventory);
    let isOpen = false;
    track(String(inventory), view);
    try {
      await view.refresh(page);
      const [, viewers] = await Promise.all([inventory.open(player), inventory.getViewers()]);
      isOpen = viewers.length > 0;
      return isOpen ? view : null;
    } finally {
      if (!isOpen) await forget(String(inventory))?.discard();
    }
  }
}

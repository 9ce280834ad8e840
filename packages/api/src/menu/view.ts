import type { InventoryClickEvent } from '../event-types.ts';
import type { Inventory } from '../inventory.ts';
import type { Player } from '../player.ts';
import { layOut, type Page } from './layout.ts';
import type { MenuEntry, MenuOptions, MenuView } from './types.ts';

export class View implements MenuView {
  readonly player: Player;
  readonly #menu: MenuOptions;
  readonly #inventory: Inventory;
  #entries: readonly MenuEntry[] = [];
  #page: Page = { index: 0, count: 1, slots: [] };
  #refreshes = 0;
  #isBusy = false;
  #isOver = false;

  constructor(menu: MenuOptions, player: Player, inventory: Inventory) {
    this.#menu = menu;
    this.player = player;
    this.#inventory = inventory;
  }

  get page(): number {
    return this.#page.index;
  }

  get pageCount(): number {
    return this.#page.count;
  }

  async turnTo(page: number): Promise<void> {
    if (this.#isOver) return;
    this.#page = layOut(this.#menu, this.#entries, page);
    await this.#inventory.setContents(this.#page.slots.map((entry) => entry?.item ?? null));
  }

  async refresh(page?: number): Promise<void> {
    const { entries } = this.#menu;
    const refresh = ++this.#refreshes;
    const fresh = typeof entries === 'function' ? await entries(this.player) : entries;
    if (refresh !== this.#refreshes) return;
    this.#entries = fresh;
    await this.turnTo(page ?? this.page);
  }

  async close(): Promise<void> {
    if (!this.#isOver) await this.#inventory.close();
  }

  /** A handler that outlasts the event's timeout still has the menu to itself. */
  async click({ slot, action }: InventoryClickEvent): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await this.#page.slots[slot]?.onClick?.({ player: this.player, action, view: this });
    } finally {
      this.#isBusy = false;
    }
  }

  /** For a view that nobody has open. */
  discard(): Promise<void> {
    this.#isOver = true;
    return this.#inventory.destroy();
  }

  async closed(): Promise<void> {
    await this.discard();
    await this.#menu.onClose?.(this.player);
  }
}

import type { InventoryClickEvent } from '../event-types.ts';
import type { ItemStack } from '../item-stack.ts';
import type { Player } from '../player.ts';

/** A menu as one player has it open. */
export interface MenuView {
  /** Who has it open. */
  readonly player: Player;
  /** Counts from 0. */
  readonly page: number;
  /** At least 1. */
  readonly pageCount: number;
  /** Shows another page, or the nearest that there is. */
  turnTo(page: number): Promise<void>;
  /** Asks for the entries again, and shows them. */
  refresh(): Promise<void>;
  /** Closes it, unless it is closed already. */
  close(): Promise<void>;
}

/** A click on an entry. */
export interface MenuClick {
  /** Who clicked. */
  readonly player: Player;
  /** Such as `LEFT` or `SHIFT_RIGHT`. */
  readonly action: InventoryClickEvent['action'];
  /** The menu that was clicked. */
  readonly view: MenuView;
}

/** An item in a menu. Nobody can take it out. */
export interface MenuEntry {
  /** What is shown. */
  readonly item: ItemStack;
  /** Keeps it in this slot on every page. The other entries fill the free slots in order. */
  readonly slot?: number;
  /** The player's next click waits for an async one. */
  onClick?(click: MenuClick): unknown;
}

/** What a menu shows. */
export interface MenuOptions {
  /** MiniMessage. */
  readonly title: string;
  /** Of 9 slots each: 1 to 6, and 3 unless given. */
  readonly rows?: number;
  /** A function is asked at each opening and refresh. What does not fit goes on further pages. */
  readonly entries: readonly MenuEntry[] | ((player: Player) => readonly MenuEntry[] | Promise<readonly MenuEntry[]>);
  /** Turns back, from the first free slot of the bottom row. An arrow unless given. */
  readonly previous?: ItemStack;
  /** Turns on, from the last free slot. An arrow unless given. */
  readonly next?: ItemStack;
  /** Called once a player's view has closed, however that came about. */
  onClose?(player: Player): unknown;
}

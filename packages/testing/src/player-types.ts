import type { CheckedItem, GameMode, Location, TaskParams } from '@yeow/catalogue';
import type { Place } from './server-types.ts';

/** A stack, as a plugin reads it. */
export type Item = CheckedItem;

/** A side of a block. */
export type Side = 'up' | 'down' | 'north' | 'south' | 'west' | 'east';

/** The top half of an open window: a menu, a chest or the like. */
export interface MenuView {
  readonly title: string;
  readonly slots: readonly (Item | null)[];
}

/** The sidebar, from top to bottom. */
export interface SidebarView {
  readonly title: string;
  readonly lines: readonly string[];
  /** The number of each line, whether it is shown or not. */
  readonly scores: readonly number[];
}

/** A boss bar. */
export interface BossBarView {
  readonly title: string;
  /** From 0 to 1. */
  readonly progress: number;
}

/** What a player has been shown. Text is plain, without its colours. */
export interface PlayerView {
  /** Every line of their chat so far. */
  readonly messages: string[];
  /** The last one. It does not fade. */
  readonly actionBar: string | undefined;
  /** The last one. It does not fade. */
  readonly title: string | undefined;
  /** The last one. It does not fade. */
  readonly subtitle: string | undefined;
  /** Every title so far, such as those of a countdown. */
  readonly titles: string[];
  /** Every action bar so far. */
  readonly actionBars: string[];
  readonly sidebar: SidebarView | undefined;
  readonly bossBars: BossBarView[];
  readonly menu: MenuView | undefined;
  /** The key of every sound that they have heard. */
  readonly sounds: string[];
  /** Why the server disconnected them, if it did. */
  readonly kickReason: string | undefined;
}

/**
 * A player whom the test plays. Each action goes through the game's rules and the plugins' events as a client's does,
 * and takes one tick unless it says otherwise. One that a plugin refuses is no error. One that no client could make, such
 * as a click out of reach, rejects.
 */
export interface TestPlayer extends PlayerView {
  readonly name: string;
  readonly uuid: string;
  readonly isOnline: boolean;
  readonly location: Location;
  readonly gameMode: GameMode;
  readonly health: number;
  /** The hotbar is slots 0 to 8. */
  readonly inventory: (Item | null)[];
  /** How many of a type, such as `diamond`, they carry. */
  count(type: string): number;

  /** Says something in chat. Resolves to the messages that they got meanwhile. */
  chat(message: string): Promise<string[]>;
  /** Types a command, with or without its slash. Resolves to the messages that they got meanwhile. */
  command(line: string): Promise<string[]>;
  /** What they are offered for the last word of this much of a command. */
  complete(text: string): Promise<string[]>;

  /** Goes there in one move, however far, which raises `playerMove`. Nothing pulls a test's player down. */
  moveTo(place: Omit<Place, 'world'>, options?: { readonly onGround?: boolean }): Promise<void>;
  /** Turns their head. */
  look(yaw: number, pitch: number): Promise<void>;
  /** Teleports them, as a plugin would. */
  teleport(place: Place): Promise<void>;
  /** Begins to sneak, or with `false` stops. */
  sneak(isSneaking?: boolean): Promise<void>;

  /** Breaks a block. In survival mode, that takes as many ticks as their tool needs. */
  breakBlock(place: Omit<Place, 'world'>): Promise<void>;
  /** Places what they hold against a neighbour of this spot. With a `type`, they are first handed one of that. */
  placeBlock(place: Omit<Place, 'world'>, type?: string): Promise<void>;
  /** Right-clicks a side of a block, the top unless given. */
  clickBlock(place: Omit<Place, 'world'>, side?: Side): Promise<void>;
  /** Fills in the sign whose editor they have open. */
  writeSign(lines: readonly string[]): Promise<void>;

  /** Puts an item in their main hand, in place of what is there. */
  hold(item: string | TaskParams<'player.setItemInMainHand'>['item']): Promise<void>;
  /** Selects a slot of the hotbar. */
  selectSlot(slot: number): Promise<void>;
  /** Right-clicks the air. Food and bows stay in use until they are done, or until {@link TestPlayer.releaseItem}. */
  useItem(): Promise<void>;
  /** Lets go of the right button. */
  releaseItem(): Promise<void>;
  /** Throws one of what they hold. */
  dropItem(): Promise<void>;
  /** Clicks in the open window: a slot by its number, or the first of {@link MenuView.slots} with this type or name. */
  clickSlot(slot: number | string, options?: { readonly right?: boolean; readonly shift?: boolean }): Promise<void>;
  /** Closes the open window. */
  closeMenu(): Promise<void>;

  /** Hits a player or another entity. */
  attack(target: { readonly uuid: string }): Promise<void>;
  /** Right-clicks one. */
  clickEntity(target: { readonly uuid: string }): Promise<void>;
  /** Leaves the death screen. */
  respawn(): Promise<void>;
  /** Disconnects. */
  quit(): Promise<void>;
}

import type { EventFields, EventMods, EventName, IsCancellable, Location as PlainLocation } from '@yeow/catalogue';
import type { Documented } from './documented.ts';
import type { Location, WorldLocation } from './location.ts';
import type { Player } from './player.ts';

interface FieldDocs {
  /** The player who acts. `player.name` is known. */
  readonly player?: unknown;
  /** The same as `player.name`. */
  readonly playerName?: unknown;
  /** Set it to stop the action. One handler's `true` outweighs every `false`. */
  readonly cancelled?: unknown;
  /** Announced to everyone. It takes `§` codes, not tags; null announces nothing. */
  readonly joinMessage?: unknown;
  /** Announced to everyone. It takes `§` codes, not tags; null announces nothing. */
  readonly quitMessage?: unknown;
  /** What the player is shown if the login is cancelled. It takes `§` codes, not tags. */
  readonly kickMessage?: unknown;
  /** The line that the player typed. A command starts with its slash. */
  readonly message?: unknown;
  /** How the line is shown: `%1$s` is the player's name and `%2$s` the message. */
  readonly format?: unknown;
  /** Where the player is. */
  readonly from?: unknown;
  /** Where the player is going. Assign another location to send them there. */
  readonly to?: unknown;
  /** Why the player is teleported, such as `PLUGIN`. */
  readonly cause?: unknown;
  /** The type of the block, such as `minecraft:stone`. */
  readonly block?: unknown;
  /** The type of the block that the player clicked. */
  readonly blockAgainst?: unknown;
  /** The name of the block's world. */
  readonly world?: unknown;
  /** The block's x. */
  readonly x?: unknown;
  /** The block's y. */
  readonly y?: unknown;
  /** The block's z. */
  readonly z?: unknown;
  /** `x`, `y`, `z` and `world` as one value. */
  readonly location?: unknown;
  /** The IP address of the client. In `serverPing` a slash comes before it. */
  readonly address?: unknown;
  /** The number of players shown as online. */
  readonly numPlayers?: unknown;
  /** The number of players shown as the limit. */
  readonly maxPlayers?: unknown;
  /** The text in the server list. It reads with `§` codes, and takes those or MiniMessage. */
  readonly motd?: unknown;
  /** Set it to a 64 by 64 PNG, in base64. */
  readonly icon?: unknown;
  /** The line that was typed, without a slash. */
  readonly command?: unknown;
  /** Who typed it. */
  readonly sender?: unknown;
  /** Whose permission is in question: a UUID, or `CONSOLE`. */
  readonly target?: unknown;
  /** The node that is asked about. */
  readonly node?: unknown;
  /** The node with its default, if it has one. */
  readonly permission?: unknown;
  /** Set it to grant or deny the node. Left alone, other handlers or the node's default decide. */
  readonly allowed?: unknown;
}

type Cancellation<E extends EventName> = IsCancellable<E> extends true ? { cancelled: boolean } : unknown;
type Place<Fields> = Fields extends { x: number; world: string } ? { readonly location: WorldLocation } : unknown;

type Reshaped<Fields, AsLocation> = {
  [K in keyof Fields]: K extends 'player' ? Player : Fields[K] extends PlainLocation ? AsLocation : Fields[K];
};

type Members<E extends EventName, Fields = EventFields<E>, Mods = EventMods<E>> = Readonly<
  Reshaped<Omit<Fields, keyof Mods>, WorldLocation>
> &
  Reshaped<Pick<Fields, keyof Mods & keyof Fields>, Location> &
  Omit<Mods, keyof Fields> &
  Cancellation<E> &
  Place<Fields>;

/** An event as a handler sees it. What the catalogue lets a handler change is writable, and the rest is not. */
type Shaped<E extends EventName> = Documented<Members<E>, FieldDocs>;

/** The changes to an event as an object, for a handler to return or pass to `complete`. */
export type EventChanges<E extends EventName> = EventMods<E> & Partial<Cancellation<E>>;

/** A player has passed authentication, the bans and the whitelist, and is not online yet. */
export interface PlayerLoginEvent extends Omit<Shaped<'playerLogin'>, 'player'> {
  /** Who is logging in. It is not a `Player`, since there is nobody to message or move yet. */
  readonly player: Pick<Player, 'uuid' | 'name'>;
}
/** A player has entered the world. */
export interface PlayerJoinEvent extends Shaped<'playerJoin'> {}
/** A player has left. Calls that the handler makes still find the player. */
export interface PlayerQuitEvent extends Shaped<'playerQuit'> {}
/** A player has typed a chat line, which nobody has seen yet. */
export interface PlayerChatEvent extends Shaped<'playerChat'> {}
/** A player has typed a command, which has not run yet. */
export interface PlayerCommandEvent extends Shaped<'playerCommand'> {}
/** A player moves or turns, up to 20 times a second. */
export interface PlayerMoveEvent extends Shaped<'playerMove'> {}
/** A player is about to be teleported. */
export interface PlayerTeleportEvent extends Shaped<'playerTeleport'> {}
/** A player is about to break a block. */
export interface BlockBreakEvent extends Shaped<'blockBreak'> {}
/** A player is about to place a block. */
export interface BlockPlaceEvent extends Shaped<'blockPlace'> {}
/** A client's server list asks for the status. Changes last for this one reply. */
export interface ServerPingEvent extends Shaped<'serverPing'> {}
/** The console has typed a command, which has not run yet. */
export interface ServerCommandEvent extends Shaped<'serverCommand'> {}
/** Something asks whether a player or the console has a permission node. */
export interface PermissionCheckEvent extends Shaped<'permissionCheck'> {}

/** Every event by name. */
export interface Events extends Omit<{ [E in EventName]: Shaped<E> }, 'playerLogin'> {
  /** A player is about to be let in. */
  playerLogin: PlayerLoginEvent;
  /** A player has entered the world. */
  playerJoin: PlayerJoinEvent;
  /** A player has left. */
  playerQuit: PlayerQuitEvent;
  /** A player has typed a chat line. */
  playerChat: PlayerChatEvent;
  /** A player has typed a command. */
  playerCommand: PlayerCommandEvent;
  /** A player moves or turns. */
  playerMove: PlayerMoveEvent;
  /** A player is about to be teleported. */
  playerTeleport: PlayerTeleportEvent;
  /** A player is about to break a block. */
  blockBreak: BlockBreakEvent;
  /** A player is about to place a block. */
  blockPlace: BlockPlaceEvent;
  /** A client's server list asks for the status. */
  serverPing: ServerPingEvent;
  /** The console has typed a command. */
  serverCommand: ServerCommandEvent;
  /** Something asks about a permission node. */
  permissionCheck: PermissionCheckEvent;
}

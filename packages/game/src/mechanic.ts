import type { TypedCommand } from '@yeow/catalogue';
import type { Eventually } from './actions/eventually.ts';
import type { Player } from './players/player.ts';
import type { World } from './world/world.ts';

/** A set of rules, with the moments at which the game calls on it. */
export interface Mechanic {
  readonly commands?: readonly TypedCommand[];
  /** For a world that is being opened. */
  furnish?(world: World): Promise<void>;
  /** Once the worlds are loaded, and before anybody joins. */
  start?(): Promise<void>;
  /** At the start of a tick. */
  step?(): void;
  /** At its end, to tell clients what has changed. */
  flush?(): void;
  /** Reads what is stored of a player who is about to enter. If it fails, they stay out. */
  prepare?(player: Player): Eventually<unknown>;
  /** After the client has been shown the world, and before `playerJoin`. */
  entered?(player: Player): void;
  /** Once the player is offline, and before they are saved. Tasks find them until a returned promise resolves. */
  left?(player: Player): Eventually<unknown>;
}

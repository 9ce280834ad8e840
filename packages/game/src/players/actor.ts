import type { Action } from '../actions/action-queue.ts';
import type { Player } from './player.ts';

/** A client, as each feature's controls see it. */
export interface Actor {
  readonly player: Player;
  /** Runs an action in its turn. */
  submit(action: Action): void;
  /** Disconnects the client with `otherwise`, unless `holds`, which it gives back. */
  check(holds: boolean, otherwise: string): boolean;
}

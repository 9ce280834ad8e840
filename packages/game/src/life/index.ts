import type { GameTasks, TypedCommand } from '@yeow/catalogue';
import type { Features } from '../game.ts';
import type { Player } from '../players/player.ts';
import type { BlockPosition } from '../world/dimensions.ts';

/** Health, death and respawn. */
export class Life {
  constructor(_parts: object) {}

  /** Makes the bed that a player has clicked their respawn point. */
  useBed(_player: Player, _head: BlockPosition): void {}
}

export const lifeTasks = (_parts: Features) => ({}) satisfies Partial<GameTasks>;

export const lifeCommands = (_parts: { readonly life: Life }): TypedCommand[] => [];

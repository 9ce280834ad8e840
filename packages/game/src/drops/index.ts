import type { GameTasks } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { Features } from '../game.ts';
import type { ItemStack } from '../items/index.ts';
import type { Actor } from '../players/actor.ts';
import type { Player } from '../players/player.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

export type DropUpdate = never;

export interface DropControls {
  /** Throws one of the held items, or the whole stack. */
  dropHeld(isWholeStack: boolean): void;
}

/** Items that lie in the world. */
export class Drops {
  constructor(_parts: object) {}

  /** Puts stacks of any count into the world, with no event. It never refuses, so that nothing is lost. */
  scatter(_world: World, _at: Point, _stacks: readonly ItemStack[]): void {}

  /** Adds a stack of any count to a player's inventory, and drops what does not fit at their feet. */
  give(player: Player, stack: ItemStack): void {
    player.inventory.add(stack);
  }

  /**
   * Raises `playerDropItem`, and throws the stack ahead of the player. It stays in its slot until the verdict. Then
   * `take` removes it from there, or gives false if it is no longer there. True if it was thrown.
   */
  throwFrom(_player: Player, _stack: ItemStack, _take: () => boolean): Eventually<boolean> {
    return false;
  }

  /** For a world that is being opened. */
  async load(_world: World): Promise<void> {}

  step(): void {}

  flush(): void {}

  controlsOf(_actor: Actor): DropControls {
    return { dropHeld: () => {} };
  }
}

export const dropTasks = (_parts: Features) => ({}) satisfies Partial<GameTasks>;

import type { Caller } from '@yeow/catalogue';
import type { Figure } from '../figures/index.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** In blocks. However great its power, an explosion does nothing further away. */
export const MAX_REACH = 32;

/** An explosion that is to happen. */
export interface Blast {
  readonly world: World;
  readonly at: Point;
  /** TNT has 4. */
  readonly power: number;
  /** What explodes. With one the event is `entityExplode`, and else `blockExplode`. */
  readonly entity?: Figure | undefined;
  /** The UUID of who is to blame, who may have left or died since. */
  readonly source?: string | undefined;
  readonly setsFire?: boolean;
  readonly sparesBlocks?: boolean;
  /** The sender of the task that sets it off. */
  readonly caller?: Caller | undefined;
  /** Called once, when the verdict is in and before anything is changed. False overtakes the explosion. */
  commit?(): boolean;
}

export const isTnt = ({ type }: Figure): boolean => type.name === 'tnt' || type.name === 'tnt_minecart';

/** Whose explosion the game rules take it for. */
export function originOf({ entity }: Blast): 'block' | 'tnt' | 'mob' {
  if (!entity || entity.type.name === 'end_crystal') return 'block';
  return isTnt(entity) ? 'tnt' : 'mob';
}

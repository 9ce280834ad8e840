import type { Block } from '../building/blocks.ts';
import { eyeOf } from '../building/body.ts';
import type { Surroundings } from '../entities/index.ts';
import { enchantmentLevel } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import { harvests, speedOn } from './tools.ts';

const HEAD_SLOT = 39;
/** What is left of the speed, by level. */
const FATIGUE = [1, 0.3, 0.09, 0.0027, 0.00081];

/** What enchantments do to a player's digging. A client does not work it out from the items, and has to be told. */
export interface Knack {
  /** Added to the speed of a tool that suits the block. */
  readonly efficiency: number;
  /** The share of the speed that is left with the eyes under water. */
  readonly underWater: number;
}

export const USUAL_KNACK: Knack = { efficiency: 0, underWater: 0.2 };

export function knackOf({ inventory }: Player): Knack {
  const level = enchantmentLevel(inventory.inHand('main'), 'efficiency');
  const affinity = enchantmentLevel(inventory.slots[HEAD_SLOT], 'aqua_affinity');
  if (level <= 0 && affinity <= 0) return USUAL_KNACK;
  return { efficiency: level > 0 ? Math.min(1024, level * level + 1) : 0, underWater: affinity > 0 ? 1 : 0.2 };
}

/** The share of a block that a player in survival mode digs in a tick. From 1 on, it breaks at a touch. */
export function paceOf(surroundings: Surroundings, player: Player, { type }: Block): number {
  if (type.hardness <= 0) return type.hardness === 0 ? 1 : 0;
  const { inventory, condition, world, isOnGround } = player;
  const tool = inventory.inHand('main');
  const { efficiency, underWater } = knackOf(player);
  let speed = speedOn(type, tool);
  if (speed > 1) speed += efficiency;
  speed *= 1 + 0.2 * Math.max(condition.levelOf('haste'), condition.levelOf('conduit_power'));
  speed *= FATIGUE[Math.min(condition.levelOf('mining_fatigue'), FATIGUE.length - 1)] as number;
  if (surroundings.fluidAt(world, eyeOf(player))?.isLava === false) speed *= underWater;
  if (!isOnGround) speed /= 5;
  return speed / type.hardness / (harvests(type, tool) ? 30 : 100);
}

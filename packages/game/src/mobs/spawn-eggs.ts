import { beside } from '../building/faces.ts';
import { Hold } from '../building/hold.ts';
import type { MayBuild } from '../building/protection.ts';
import type { Figures } from '../figures/index.ts';
import type { Rations } from '../players/rations.ts';
import { PLAYERS_SHARE } from '../projectiles/index.ts';
import type { ItemUse, ItemUses } from '../uses/index.ts';

const SUFFIX = '_spawn_egg';
const MAX_EGGS_PER_TICK = 2;

export interface EggParts {
  readonly figures: Figures;
  readonly uses: ItemUses;
  readonly rations: Rations;
  readonly mayBuild: MayBuild;
  random(): number;
}

export function spawnEggUse({ figures, uses, rations, mayBuild, random }: EggParts): ItemUse {
  return {
    suits: ({ type }) => type.name.endsWith(SUFFIX),
    onBlock({ player, hand, stack, block, click }) {
      const { world, position, boxes } = block;
      const cell = boxes.length > 0 ? beside(position, click.face) : position;
      const isAllowed = player.gameMode !== 'adventure' && mayBuild(player, cell);
      if (!isAllowed || !rations.take(player, 'launch', MAX_EGGS_PER_TICK)) return false;
      const y = click.face === 'up' ? position.y + Math.max(0, ...boxes.map((box) => box[4])) : cell.y;
      const at = { x: cell.x + 0.5, y, z: cell.z + 0.5 };
      const mob = figures.create(world, stack.type.name.slice(0, -SUFFIX.length), at);
      mob.yaw = random() * 360 - 180;
      if (!figures.hasRoom(world, at, PLAYERS_SHARE)) return false;
      const hold = new Hold(player, [], hand);
      return figures.spawn(mob, undefined, {
        isIntact: () => hold.isIntact,
        spend: () => uses.spend(player, player.inventory.slotOf(hand)),
      });
    },
  };
}

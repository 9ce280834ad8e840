import type { Permissions } from '../permissions/permissions.ts';
import type { Player } from '../players/player.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { Worlds } from '../worlds/worlds.ts';

export type MayBuild = (player: Player, position: BlockPosition) => boolean;

/** Nobody builds beyond the border, and only operators within `spawnRadius` of the main world's spawn. */
export function protection(worlds: Worlds, permissions: Permissions, spawnRadius: number): MayBuild {
  return ({ world, uuid }, { x, z }) => {
    const { border, spawn } = world.level;
    if (border.beyond(x + 0.5, z + 0.5) >= 0.5) return false;
    const isAtSpawn = world === worlds.main && Math.max(Math.abs(x - spawn.x), Math.abs(z - spawn.z)) <= spawnRadius;
    return spawnRadius === 0 || !isAtSpawn || permissions.isOp(uuid);
  };
}

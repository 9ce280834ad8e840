import { distanceFromEye } from '../building/body.ts';
import type { Figure } from '../figures/index.ts';
import type { Player } from '../players/player.ts';

/** In blocks. A client reaches 3, or 5 in creative mode, and vanilla allows 3 more for what has moved meanwhile. */
const reachOf = ({ gameMode }: Player): number => (gameMode === 'creative' ? 8 : 6);

/** No box reaches farther than this from its entity's position, sideways. */
const WIDEST = 8;

export type Target = Player | Figure;

/** The player or figure that a client means by an id, if the player may click it. */
export function targetOf(player: Player, entityId: number): Target | undefined {
  const { world, location } = player;
  const hasId = (entity: Target): boolean => entity.entityId === entityId;
  const target =
    world.players.values().find(hasId) ?? world.figures.near(location, reachOf(player) + WIDEST).find(hasId);
  return target && mayClick(player, target) && isInReach(player, target) ? target : undefined;
}

export function mayClick(player: Player, target: Target): boolean {
  if (!player.canAct || target.isDead || target.world !== player.world) return false;
  return target.kind === 'player' ? target.canAct && target.watchers.has(player.session) : !target.isRemoved;
}

const isInReach = (player: Player, { box }: Target): boolean => distanceFromEye(player, box) < reachOf(player);

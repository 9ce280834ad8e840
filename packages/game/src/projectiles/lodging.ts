import { playSound } from '../effects/sounds.ts';
import { Body, showPickup } from '../entities/index.ts';
import type { Figure, Figures } from '../figures/index.ts';
import type { Player } from '../players/player.ts';
import { STILL } from './shots.ts';

/** In blocks. A projectile stops so far short of what it meets. */
export const GAP = 0.05;
export const STUCK_LIFE_TICKS = 1200;
const PICKUP_INTERVAL_TICKS = 4;
/** Sideways between middles, and below the feet. */
const PICKUP_REACH = { sideways: 1.55, below: 1, above: 2.3 };

interface Parts {
  readonly figures: Figures;
}

export function stick({ figures }: Parts, arrow: Figure): void {
  arrow.memory.stuckAtTick = arrow.condition.ticksLived;
  arrow.memory.flightTicks = 0;
  figures.push(arrow, STILL);
  figures.restyle(arrow, { isStuck: true, isCritical: false });
  playSound(arrow.world, arrow.location, 'entity.arrow.hit', { pitch: 1.2 });
}

/** One tick of an arrow in a block. It looks at that block only when the chunk has changed. */
export function lie({ figures }: Parts, arrow: Figure): void {
  const { world, body, memory, condition, entityId } = arrow;
  if (condition.ticksLived - Number(memory.stuckAtTick ?? 0) >= STUCK_LIFE_TICKS) {
    figures.remove(arrow);
    return;
  }
  const reach = GAP + 0.01;
  const revision = figures.surroundings.revisionAround(world, body, reach);
  if (revision !== undefined && revision !== arrow.restsAt) {
    arrow.restsAt = revision;
    const tip = new Body({ x: body.x, y: body.y - reach, z: body.z }, STILL, 2 * reach, 2 * reach);
    if (!tip.isInBlock(world, figures.surroundings)) figures.restyle(arrow, { isStuck: false });
  }
  if (!memory.isPaidFor || (condition.ticksLived + entityId) % PICKUP_INTERVAL_TICKS !== 0) return;
  for (const player of world.players) if (touches(player, arrow) && collect(figures, player, arrow)) return;
}

function touches({ location: { x, y, z }, canAct }: Player, { body }: Figure): boolean {
  const { sideways, below, above } = PICKUP_REACH;
  const isNear = Math.abs(body.x - x) < sideways && Math.abs(body.z - z) < sideways;
  return isNear && canAct && body.y > y - below && body.y < y + above;
}

/** The ledger saves the player's gain and the arrow's end in one cut. */
function collect(figures: Figures, player: Player, arrow: Figure): boolean {
  const { item } = arrow.looks;
  if (!item || player.inventory.add({ ...item, count: 1 }) > 0) return false;
  showPickup(arrow, player, 1);
  figures.remove(arrow);
  return true;
}

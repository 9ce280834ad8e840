import type { Player } from '../../players/player.ts';
import type { Scene } from './kind.ts';
import type { Selector } from './selector.ts';

const HALF_WIDTH = 0.3;
const HEIGHT = 1.8;

/** The online players that a selector matches. Any option that names a place confines it to the origin's world. */
export function select(selector: Selector, { origin, self, roster, random }: Scene): Player[] {
  const { x = origin.x, y = origin.y, z = origin.z, dx, dy, dz, distance, filters } = selector;
  const hasBox = (dx ?? dy ?? dz) !== undefined;
  const isLocal = hasBox || (distance ?? selector.x ?? selector.y ?? selector.z) !== undefined;
  const away = ({ location: at }: Player) =>
    at.world === origin.world ? Math.hypot(at.x - x, at.y - y, at.z - z) : Number.MAX_VALUE;
  const touchesBox = ({ location: at }: Player) =>
    overlaps(at.x - HALF_WIDTH, at.x + HALF_WIDTH, x, dx) &&
    overlaps(at.y, at.y + HEIGHT, y, dy) &&
    overlaps(at.z - HALF_WIDTH, at.z + HALF_WIDTH, z, dz);
  const rank = { nearest: away, furthest: (player: Player) => -away(player), random, arbitrary: () => 0 }[
    selector.sort
  ];

  return roster.online
    .filter((player) => !selector.isSelf || player === self)
    .filter((player) => !isLocal || player.location.world === origin.world)
    .filter((player) => !distance || (away(player) >= distance.min && away(player) <= distance.max))
    .filter((player) => (!hasBox || touchesBox(player)) && filters.every((matches) => matches(player)))
    .map((player) => ({ player, place: rank(player) }))
    .sort((a, b) => a.place - b.place)
    .slice(0, selector.limit)
    .map(({ player }) => player);
}

/** A box reaches one block past its larger corner, so that `dx=0` is one block wide. */
function overlaps(low: number, high: number, corner: number, size = 0): boolean {
  return high > corner + Math.min(size, 0) && low < corner + Math.max(size, 0) + 1;
}

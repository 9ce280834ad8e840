import type { Location } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import { gather } from '../commands/gather.ts';
import type { Materials } from '../materials/materials.ts';
import { type BlockPosition, squareAround } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** From a bed's head, this takes in the blocks around its foot too. */
const REACH = 2;
const BED_HEIGHT = 0.5625;
const AROUND = squareAround(0, 0, REACH).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

const stepsBetween = (a: BlockPosition, b: BlockPosition): number => Math.abs(a.x - b.x) + Math.abs(a.z - b.z);

/** Where a player gets up from the bed at `bed`: beside it, or else on it. Undefined if it is gone or obstructed. */
export function spotByBed(world: World, bed: Location, materials: Materials): Eventually<Location | undefined> {
  const corners = [-REACH, REACH].flatMap((dx) => [-REACH, REACH].map((dz) => [bed.x + dx, bed.z + dz] as const));
  const loading = gather(corners.map(([x, z]) => world.chunks.use(x >> 4, z >> 4, () => [])));
  if (!(loading instanceof Promise)) return findSpot(world, bed, materials);
  // From the start, since one chunk may have been unloaded while another was on its way.
  return loading.then(() => (world.isOpen ? spotByBed(world, bed, materials) : undefined));
}

function findSpot(world: World, bed: Location, materials: Materials): Location | undefined {
  const { x, y, z } = bed;
  const typeAt = (position: BlockPosition) => {
    const state = world.stateAt(position);
    return state === undefined ? undefined : materials.typeOf(state);
  };
  const isBed = (at: BlockPosition): boolean => typeAt(at)?.name.endsWith('_bed') ?? false;
  const isOpen = (at: BlockPosition): boolean => !typeAt(at)?.isSolid && typeAt(at)?.name !== 'lava';
  const hasRoom = (at: BlockPosition): boolean => isOpen(at) && isOpen({ ...at, y: at.y + 1 });
  const standing = (at: BlockPosition, height: number): Location => ({
    ...bed,
    x: at.x + 0.5,
    y: y + height,
    z: at.z + 0.5,
  });

  if (!isBed(bed)) return undefined;
  const near = AROUND.map(([dx, dz]) => ({ x: x + dx, y, z: z + dz }));
  const halves = near.filter((at) => stepsBetween(at, bed) <= 1 && isBed(at));
  const touchesBed = (at: BlockPosition): boolean => halves.some((half) => stepsBetween(half, at) === 1);
  const beside = near.find((at) => touchesBed(at) && hasRoom(at) && typeAt({ ...at, y: y - 1 })?.isSolid);
  if (beside) return standing(beside, 0);
  const top = halves.find((half) => hasRoom({ ...half, y: y + 1 }));
  return top && standing(top, BED_HEIGHT);
}

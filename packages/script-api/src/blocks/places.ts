/** Reading and writing one place, with Bedrock's errors for one that is out of reach. */
import {
  InvalidArgumentError,
  LocationInUnloadedChunkError,
  LocationOutOfWorldBoundariesError,
} from '../describe/errors.ts';
import { type BlockHandle, blockOf, type Vector3 } from '../handles.ts';
import { task } from '../run/link.ts';
import type { TypeAndState } from './permutation.ts';

/** The game's own horizontal bound. */
const MAX_COORDINATE = 30_000_000;

/** Blocks fit from `min` up to, but not at, `max`. */
export function heightRangeOf(world: string): { min: number; max: number } {
  const { minY, maxY } = task('world.snap', { world });
  return { min: minY, max: maxY + 1 };
}

const isPastEdge = ({ x, z }: Vector3): boolean => Math.abs(x) > MAX_COORDINATE || Math.abs(z) > MAX_COORDINATE;

export function requireInside(world: string, ...places: Vector3[]): void {
  const { min, max } = heightRangeOf(world);
  const outside = places.find((place) => place.y < min || place.y >= max || isPastEdge(place));
  if (!outside) return;
  const bounds = isPastEdge(outside) ? `ends at x and z ±${MAX_COORDINATE}` : `has y from ${min} to ${max - 1}`;
  const { x, y, z } = outside;
  throw new LocationOutOfWorldBoundariesError(`${x}, ${y}, ${z} is outside ${world}, which ${bounds}.`);
}

/** The bounds are looked up only once the game has refused, so that a good call costs one task. */
function inside<T>(place: BlockHandle, call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof InvalidArgumentError) requireInside(place.world, place);
    throw error;
  }
}

export function read(place: BlockHandle): TypeAndState {
  const { world, x, y, z } = place;
  const found = inside(place, () => task('world.getBlock', { world, x, y, z }));
  if (found.type === 'minecraft:void_air') requireInside(world, place);
  return found;
}

export function write(place: BlockHandle, blockType: string, state?: TypeAndState['state']): void {
  const { world, x, y, z } = place;
  inside(place, () => task('world.setBlock', { world, x, y, z, blockType, state }));
}

/** Throws unless the place is inside the world, and loaded. */
export function blockAt(world: string, location: Vector3): BlockHandle {
  const place = blockOf(world, location);
  read(place);
  return place;
}

export const chunkAt = (world: string, { x, z }: Pick<Vector3, 'x' | 'z'>) => ({
  world,
  x: Math.floor(x / 16),
  z: Math.floor(z / 16),
});

export function isLoaded(world: string, location: Vector3): boolean {
  return !isPastEdge(location) && task('world.isChunkLoaded', chunkAt(world, location));
}

/** For a task that would go ahead there. */
export function requireLoaded(world: string, location: Vector3): void {
  if (isPastEdge(location)) requireInside(world, location);
  if (isLoaded(world, location)) return;
  const { x, z } = chunkAt(world, location);
  throw new LocationInUnloadedChunkError(`The chunk ${x}, ${z} of ${world} is not loaded. Await loadChunk first.`);
}

export function isValid(place: BlockHandle): boolean {
  if (!task('world.get', { name: place.world }) || !isLoaded(place.world, place)) return false;
  const { min, max } = heightRangeOf(place.world);
  return place.y >= min && place.y < max;
}

export function skyLightAt({ world, x, y, z }: BlockHandle): number {
  return task('world.getSkyLightLevel', { world, x, y, z });
}

/** The brighter of the light from blocks and that from the sky, which night and weather dim. */
export function lightAt(place: BlockHandle): number {
  const { world, x, y, z } = place;
  return Math.max(task('world.getBlockLightLevel', { world, x, y, z }), skyLightAt(place) - skyDimming(world));
}

/** Vanilla's: 0 on a clear day, and 11 at night. */
function skyDimming(world: string): number {
  const sinceNoon = (task('world.getTime', { world }) / 24_000 + 0.75) % 1;
  const turns = (2 * sinceNoon + 0.5 - Math.cos(sinceNoon * Math.PI) / 2) / 3;
  const sun = 0.5 + 2 * Math.max(-0.25, Math.min(0.25, Math.cos(turns * 2 * Math.PI)));
  const clouds = task('world.getStorm', { world }) ? 1 + Number(task('world.getThundering', { world })) : 0;
  return Math.floor((1 - sun * (11 / 16) ** clouds) * 11);
}

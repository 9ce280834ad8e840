import type { Location, LocationPatch } from '@yeow/catalogue';
import type { World } from '../world/world.ts';

export function patched(base: Location, { x, y, z, yaw, pitch }: LocationPatch, world: World): Location {
  return {
    x,
    y,
    z,
    yaw: (yaw ?? base.yaw) % 360,
    pitch: Math.max(-90, Math.min(90, pitch ?? base.pitch)),
    world: world.name,
  };
}

/** Clients keep angles in single precision, so their echo of a teleport must not count as a turn. */
export function isSamePlace(a: Location, b: Location): boolean {
  const { fround } = Math;
  const isSameSpot = a.world === b.world && a.x === b.x && a.y === b.y && a.z === b.z;
  return isSameSpot && fround(a.yaw) === fround(b.yaw) && fround(a.pitch) === fround(b.pitch);
}

import type { BlockPosition, Point } from '../world/dimensions.ts';

export const FACES = {
  down: { x: 0, y: -1, z: 0, axis: 'y', opposite: 'up' },
  up: { x: 0, y: 1, z: 0, axis: 'y', opposite: 'down' },
  north: { x: 0, y: 0, z: -1, axis: 'z', opposite: 'south' },
  south: { x: 0, y: 0, z: 1, axis: 'z', opposite: 'north' },
  west: { x: -1, y: 0, z: 0, axis: 'x', opposite: 'east' },
  east: { x: 1, y: 0, z: 0, axis: 'x', opposite: 'west' },
} as const;

export type Face = keyof typeof FACES;

export function beside({ x, y, z }: BlockPosition, face: Face): BlockPosition {
  const step = FACES[face];
  return { x: x + step.x, y: y + step.y, z: z + step.z };
}

export const opposite = (face: Face): Face => FACES[face].opposite;

export const isLevel = (face: Face): boolean => FACES[face].axis !== 'y';

/** Clockwise, seen from above. */
export const COMPASS: readonly Face[] = ['south', 'west', 'north', 'east'];

export const rightOf = (face: Face): Face => COMPASS[(COMPASS.indexOf(face) + 1) & 3] as Face;

export const leftOf = (face: Face): Face => opposite(rightOf(face));

export interface Look {
  readonly yaw: number;
  readonly pitch: number;
}

/** Of length 1. */
export function directionOf({ yaw, pitch }: Look): Point {
  const [turn, tilt] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
  return { x: -Math.sin(turn) * Math.cos(tilt), y: -Math.sin(tilt), z: Math.cos(turn) * Math.cos(tilt) };
}

/** All six, from the one that a look is nearest to. */
export function facesByLook(look: Look): Face[] {
  const direction = directionOf(look);
  const along = (face: Face): number => FACES[face][FACES[face].axis] * direction[FACES[face].axis];
  return (Object.keys(FACES) as Face[]).sort((a, b) => along(b) - along(a));
}

/** The compass direction nearest to a yaw. */
export function heading(yaw: number): Face {
  return COMPASS[Math.round(yaw / 90) & 3] as Face;
}

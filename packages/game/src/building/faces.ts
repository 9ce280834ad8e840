import type { BlockPosition } from '../world/dimensions.ts';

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

/** The compass direction nearest to a yaw. */
export function heading(yaw: number): Face {
  return (['south', 'west', 'north', 'east'] as const)[Math.round(yaw / 90) & 3] as Face;
}

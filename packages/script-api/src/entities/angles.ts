/** Angles are in degrees. A yaw of 0 faces south, and a pitch of 90 straight down. */
import type { Vector3 } from '../handles.ts';

export interface Facing {
  readonly yaw: number;
  readonly pitch: number;
}

const RADIANS = Math.PI / 180;

/** From -180 up to 180. Adding zero, here and below, turns -0 into 0. */
export const wrapped = (yaw: number): number => yaw - 360 * Math.floor((yaw + 180) / 360) + 0;

export function headingOf({ yaw, pitch }: Facing): Vector3 {
  const level = Math.cos(pitch * RADIANS);
  return {
    x: -Math.sin(yaw * RADIANS) * level + 0,
    y: -Math.sin(pitch * RADIANS) + 0,
    z: Math.cos(yaw * RADIANS) * level,
  };
}

export function facing(from: Vector3, to: Vector3): Facing {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
  return { yaw: Math.atan2(-dx, dz) / RADIANS + 0, pitch: Math.atan2(-dy, Math.hypot(dx, dz)) / RADIANS + 0 };
}

import { isLiving, type Living, type Subjects } from '../entities/index.ts';
import type { Figure } from '../figures/index.ts';
import type { Point } from '../world/dimensions.ts';

export const STILL: Point = { x: 0, y: 0, z: 0 };

export function shooterOf(subjects: Subjects, { memory }: Figure): Living | undefined {
  const shooter = memory.shooter ? subjects.findEntity(memory.shooter) : undefined;
  return shooter && isLiving(shooter) ? shooter : undefined;
}

/** The fields that both events have. */
export function fieldsOf(subjects: Subjects, projectile: Figure) {
  const { world, x, y, z } = projectile.location;
  const shooter = shooterOf(subjects, projectile)?.uuid ?? null;
  return { entity: projectile.uuid, projectileType: projectile.typeKey, shooter, world, x, y, z };
}

/** Turns it the way that it flies. A projectile's yaw and pitch run against those of a look. */
export function align(projectile: Figure): void {
  const { x, y, z } = projectile.body.velocity;
  if (x === 0 && y === 0 && z === 0) return;
  projectile.yaw = (Math.atan2(x, z) * 180) / Math.PI;
  projectile.pitch = (Math.atan2(y, Math.hypot(x, z)) * 180) / Math.PI;
}

export const scaled = ({ x, y, z }: Point, by: number): Point => ({ x: x * by, y: y * by, z: z * by });

export const around = ({ x, y, z }: Point, by: number) => [x - by, y - by, z - by, x + by, y + by, z + by] as const;

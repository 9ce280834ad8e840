import type { Player } from '../players/player.ts';
import type { Point } from '../world/dimensions.ts';
import type { Launch } from './dropped-item.ts';

const THROW_SPEED = 0.3;
const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** From just below a player's eyes, the way they look. */
export function thrownBy({ location, isSneaking }: Player, random: () => number): Launch {
  const [yaw, pitch] = [radians(location.yaw % 360), radians(location.pitch % 360)];
  const ahead = THROW_SPEED * Math.cos(pitch);
  const [swerveAngle, swerve] = [random() * 2 * Math.PI, random() * 0.02];
  return {
    at: { x: location.x, y: location.y + (isSneaking ? 1.27 : 1.62) - 0.3, z: location.z },
    velocity: {
      x: -Math.sin(yaw) * ahead + Math.cos(swerveAngle) * swerve,
      y: -Math.sin(pitch) * THROW_SPEED + 0.1 + (random() - random()) * 0.1,
      z: Math.cos(yaw) * ahead + Math.sin(swerveAngle) * swerve,
    },
    delayTicks: 40,
  };
}

/** With a hop in any direction. */
export function spilledAt(at: Point, random: () => number): Launch {
  return { at, velocity: { x: random() * 0.2 - 0.1, y: 0.2, z: random() * 0.2 - 0.1 }, delayTicks: 10 };
}

/** Straight down, so that it does not slide off what the player stands on. */
export function laidAtFeetOf({ location }: Player): Launch {
  return { at: location, velocity: { x: 0, y: 0, z: 0 }, delayTicks: 10 };
}

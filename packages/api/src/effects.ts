import type { TaskParams } from '@yeow/catalogue';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** Which particles to show, and where. The offsets spread them; `color`, `blockType` and `item` suit some kinds. */
export type ParticleOptions = TaskParams<'world.spawnParticle'>;

/** Plays a sound such as `entity.player.levelup` to the players near a place. */
export function playSound(
  world: string,
  sound: string,
  x: number,
  y: number,
  z: number,
  volume?: number,
  pitch?: number,
  options?: TaskOptions,
): Promise<void> {
  return send('world.playSound', { world, sound, x, y, z, volume, pitch }, options, nothing);
}

/**
 * Shows particles to the players near a place. False if there is no such world.
 *
 * @example
 * await spawnParticle({ world: 'world', particle: 'dust', x: 0, y: -58, z: 0, count: 20, color: { r: 255, g: 0, b: 0 } });
 */
export function spawnParticle(params: ParticleOptions, options?: TaskOptions): Promise<boolean> {
  return send('world.spawnParticle', { ...params }, options);
}

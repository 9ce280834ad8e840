import { overlap } from '../entities/any-entity.ts';
import type { World } from '../world/world.ts';
import type { Ground } from './hover.ts';

/** The types that a client collides with. */
const PLATFORMS = /^(shulker|happy_ghast)$|_(boat|raft)$/;
/** More than the widest of them and a player reach from their middles. */
const RANGE = 4;

export const groundOf = (world: World): Ground => ({
  stateAt: (at) => world.stateAt(at),
  hasPlatformIn: (box) =>
    world.figures
      .near({ x: box[0], y: box[1], z: box[2] }, RANGE)
      .some((figure) => PLATFORMS.test(figure.type.name) && overlap(figure.box, box)),
});

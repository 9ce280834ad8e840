import type { Player } from '../../players/player.ts';
import type { BlockClick } from '../controls.ts';
import { type Face, facesByLook, heading } from '../faces.ts';

/** All about a click that decides how its block is put down. */
export interface Gesture {
  readonly face: Face;
  /** Whether the block takes the clicked one's place, rather than going beside it. */
  readonly isInPlace: boolean;
  /** The half of its place that the click points to. */
  readonly half: 'top' | 'bottom';
  /** Where the click was on the clicked block, from its middle. */
  readonly across: { readonly x: number; readonly z: number };
  readonly yaw: number;
  /** The compass direction in which the player looks. */
  readonly ahead: Face;
  /** All six directions, from the one nearest to the player's look. */
  readonly looks: readonly Face[];
  readonly isSneaking: boolean;
}

export function gestureOf(
  { location, isSneaking }: Player,
  { face, height, across }: BlockClick,
  isInPlace: boolean,
): Gesture {
  return {
    face,
    isInPlace,
    half: face === 'down' || (face !== 'up' && height > 0.5) ? 'top' : 'bottom',
    across: { x: (across?.x ?? 0.5) - 0.5, z: (across?.z ?? 0.5) - 0.5 },
    yaw: location.yaw,
    ahead: heading(location.yaw),
    looks: facesByLook(location),
    isSneaking,
  };
}

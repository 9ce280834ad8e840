import type { Materials } from '../materials/materials.ts';
import type { BlockPosition } from '../world/dimensions.ts';

/** By the way that a left half faces, the step to its right half. */
const TO_THE_RIGHT_HALF: Record<string, readonly [x: number, z: number]> = {
  north: [1, 0],
  east: [0, 1],
  south: [-1, 0],
  west: [0, -1],
};

export interface OtherHalf {
  readonly position: BlockPosition;
  /** Whether a window shows it above the half that was asked about. */
  readonly isOnTop: boolean;
  /** Whether a block there in that state is the other half indeed. */
  matches(state: number): boolean;
}

/** For a container's state. Undefined unless it says that it is half of a chest. */
export function otherHalfOf({ x, y, z }: BlockPosition, state: number, materials: Materials): OtherHalf | undefined {
  const block = materials.typeOf(state);
  const { type, facing } = block.describe(state);
  const step = TO_THE_RIGHT_HALF[String(facing)];
  if (!step || (type !== 'left' && type !== 'right')) return undefined;
  const [sign, otherType] = type === 'left' ? [1, 'right'] : [-1, 'left'];
  return {
    position: { x: x + sign * step[0], y, z: z + sign * step[1] },
    isOnTop: otherType === 'right',
    matches(other) {
      const described = materials.typeOf(other) === block ? block.describe(other) : undefined;
      return described?.type === otherType && described.facing === facing;
    },
  };
}

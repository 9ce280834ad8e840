// A direction is twice its axis, plus one for the way that the coordinate grows.
export const WEST = 0;
export const EAST = 1;
export const DOWN = 2;
export const UP = 3;
export const NORTH = 4;
export const SOUTH = 5;

/** The `coveredQuarters` of a whole cube. */
export const ALL_FACES = 0xffffff;

/** Its least x, y and z, then its greatest, in blocks. */
export type Box = readonly number[];

/** Four bits for each direction: the quarters of that face which these boxes cover. They must not overlap. */
export function coveredQuarters(boxes: readonly Box[]): number {
  let quarters = 0;
  for (let direction = WEST; direction <= SOUTH; direction++) {
    const axis = direction >> 1;
    const side = direction & 1;
    const touching = boxes.filter((box) => box[axis + 3 * side] === side);
    for (let quarter = 0; quarter < 4; quarter++) {
      let area = 0;
      for (const box of touching) {
        area += inHalf(box, (axis + 1) % 3, quarter & 1) * inHalf(box, (axis + 2) % 3, quarter >> 1);
      }
      if (area > 0.249) quarters |= 1 << (4 * direction + quarter);
    }
  }
  return quarters;
}

/** Whether two blocks that touch leave no gap between them, as a low slab beside a high one does. */
export function isSealed(from: number, to: number, direction: number): boolean {
  return (((from >> (direction << 2)) | (to >> ((direction ^ 1) << 2))) & 15) === 15;
}

/** How much of a box's length along an axis lies in the low or high half of its block. */
function inHalf(box: Box, axis: number, half: number): number {
  return Math.max(0, Math.min(box[axis + 3] as number, (half + 1) / 2) - Math.max(box[axis] as number, half / 2));
}

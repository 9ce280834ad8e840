import type { Box } from '../materials/shapes.ts';
import type { Block } from './blocks.ts';
import { FACES, type Face } from './faces.ts';

/** What a block asks of the face that it is fixed to. */
export type Support = 'whole' | 'center' | 'solid' | 'none';

/** They bear as full blocks do, though one sinks into them. */
const SOFT = /^(soul_sand|mud)$/;

export function supports(block: Block | undefined, face: Face, support: Support): boolean {
  if (support === 'none') return true;
  if (!block) return false;
  if (support === 'solid') return block.boxes.length > 0 || /_(sign|banner)$/.test(block.name);
  if (SOFT.test(block.name)) return true;
  if (support === 'center') return covers(block, face, 0.5, 0.5);
  return patchesOn(block, face).reduce((area, [u0, v0, u1, v1]) => area + (u1 - u0) * (v1 - v0), 0) >= 1;
}

/** Whether the block's body reaches this point of a face, which is given along the other two of x, y and z. */
export function covers(block: Block, face: Face, u: number, v: number): boolean {
  return patchesOn(block, face).some(([u0, v0, u1, v1]) => u0 <= u && u <= u1 && v0 <= v && v <= v1);
}

export function isCube(block: Block | undefined): boolean {
  return block?.boxes.length === 1 && block.boxes[0]?.join() === '0,0,0,1,1,1';
}

type Patch = [minU: number, minV: number, maxU: number, maxV: number];

function patchesOn({ boxes }: Block, face: Face): Patch[] {
  const { axis } = FACES[face];
  const along = 'xyz'.indexOf(axis);
  const touches = (box: Box): boolean =>
    FACES[face][axis] > 0 ? (box[along + 3] as number) >= 1 : (box[along] as number) <= 0;
  return boxes
    .filter(touches)
    .map((box) => box.filter((_, index) => index % 3 !== along).map((edge) => Math.min(edge, 1)) as Patch);
}

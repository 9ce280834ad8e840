import type { BlockState } from '@yeow/catalogue';
import type { BlockType } from '../materials/block-type.ts';
import type { Materials } from '../materials/materials.ts';
import type { BlockClick } from './controls.ts';
import { FACES, heading } from './faces.ts';

/** These point the way that the player looks, or out of the clicked face. All others face the player. */
const POINTS_AWAY = /_(stairs|door|fence_gate|bed)$|^observer$/;
const POINTS_OUT = /wall_|^ladder$|_rod$|shulker_box$|^tripwire_hook$/;

/** The state in which a click puts a block down: turned to suit the face, the height and the player's yaw. */
export function orient(materials: Materials, held: BlockType, { face, height }: BlockClick, yaw: number): number {
  const { axis } = FACES[face];
  const type = axis === 'y' ? held : wallForm(materials, held);
  const half = face === 'down' || (face !== 'up' && height > 0.5) ? 'top' : 'bottom';
  const ahead = heading(yaw);
  const turned = POINTS_AWAY.test(type.name) ? ahead : FACES[ahead].opposite;
  const wishes: BlockState = {
    axis,
    half,
    type: half,
    facing: POINTS_OUT.test(type.name) ? face : turned,
    rotation: Math.round((yaw + 180) / 22.5) & 15,
    waterlogged: false,
  };
  return type.stateWith(Object.fromEntries(Object.entries(wishes).filter(([name, value]) => type.allows(name, value))));
}

function wallForm(materials: Materials, type: BlockType): BlockType {
  return materials.find(type.name.replace(/(torch|sign|banner|head|skull)$/, 'wall_$1'))?.block ?? type;
}

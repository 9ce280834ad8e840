import type { BlockState } from '@yeow/catalogue';
import type { Block } from '../blocks.ts';
import { FACES, type Face, isLevel, leftOf, opposite, rightOf } from '../faces.ts';
import { isCube, supports } from '../support.ts';
import type { Gesture } from './gesture.ts';

type Rule = (gesture: Gesture, block: Block) => BlockState;

const nearest = ({ looks }: Gesture): Face => looks[0] as Face;
const sixteenth = (yaw: number): number => Math.round(yaw / 22.5) & 15;

/** How kinds of block differ from the usual, which faces the player. The first match counts. */
const RULES: readonly (readonly [RegExp, Rule])[] = [
  [/_door$/, (gesture, block) => ({ facing: gesture.ahead, hinge: hingeOf(gesture, block) })],
  [
    /_(stairs|fence_gate|bed|button)$|campfire$|^(lever|grindstone|bell|decorated_pot|calibrated_sculk_sensor)$/,
    ({ ahead }) => ({ facing: ahead }),
  ],
  [/anvil$/, ({ ahead }) => ({ facing: rightOf(ahead) })],
  [/piston$|command_block$|^(dispenser|dropper|barrel)$/, (gesture) => ({ facing: opposite(nearest(gesture)) })],
  [/^observer$/, (gesture) => ({ facing: nearest(gesture) })],
  [
    /^end_rod$/,
    ({ face }, block) => ({
      facing: block.beside(opposite(face))?.state === block.with({ facing: face }).state ? opposite(face) : face,
    }),
  ],
  [/_rod$|shulker_box$|amethyst_(bud|cluster)$/, ({ face }) => ({ facing: face })],
  [/^hopper$/, ({ face }) => ({ facing: isLevel(face) ? opposite(face) : 'down' })],
  [
    /_trapdoor$/,
    ({ face, isInPlace }): BlockState =>
      isLevel(face) && !isInPlace ? { facing: face } : { half: face === 'up' ? 'bottom' : 'top' },
  ],
  [/(?<!ender_)chest$/, chestOf],
  [/_(head|skull)$/, ({ yaw }) => ({ rotation: sixteenth(yaw) })],
  [/_hanging_sign$/, hangingOf],
  [/rail$/, ({ ahead }) => ({ shape: FACES[ahead].axis === 'x' ? 'east_west' : 'north_south' })],
  [
    /^crafter$/,
    (gesture) =>
      orientationOf(opposite(nearest(gesture)), nearest(gesture) === 'down' ? gesture.ahead : opposite(gesture.ahead)),
  ],
  [/^jigsaw$/, ({ face, ahead }) => orientationOf(face, opposite(ahead))],
];

/** The block, turned to suit the clicked face and the player's look. */
export function turned(block: Block, gesture: Gesture): Block {
  const { face, half, ahead, yaw } = gesture;
  return block.with({
    axis: FACES[face].axis,
    half,
    type: half,
    facing: opposite(ahead),
    rotation: sixteenth(yaw + 180),
    persistent: true,
    ...RULES.find(([names]) => names.test(block.name))?.[1](gesture, block),
  });
}

function orientationOf(front: Face, topIfUpright: Face): BlockState {
  return { orientation: `${front}_${isLevel(front) ? 'up' : topIfUpright}` };
}

/** A door mirrors the one beside it, else hangs on the side with more wall, else on the side that was clicked. */
function hingeOf({ ahead, across }: Gesture, block: Block): 'left' | 'right' {
  const [left, right] = [block.beside(leftOf(ahead)), block.beside(rightOf(ahead))];
  const wall = (side: Block | undefined): number => Number(isCube(side)) + Number(isCube(side?.beside('up')));
  const door = (side: Block | undefined): number =>
    Number(!!side?.name.endsWith('_door') && side.properties.half === 'lower');
  if (door(left) > door(right) || wall(right) > wall(left)) return 'right';
  if (door(right) > door(left) || wall(left) > wall(right)) return 'left';
  const { x, z } = FACES[rightOf(ahead)];
  return across.x * x + across.z * z > 0 ? 'right' : 'left';
}

/** A chest joins a single one that faces its way. A sneaking player's joins only the one whose side they clicked. */
function chestOf({ face, ahead, isSneaking }: Gesture, block: Block): BlockState {
  const singleFacing = (side: Face): Face | undefined => {
    const other = block.beside(side);
    return other?.type === block.type && other.properties.type === 'single' ? other.facing : undefined;
  };
  const facing = isSneaking ? singleFacing(opposite(face)) : opposite(ahead);
  if (!facing) return {};
  const joins = (side: Face): boolean => singleFacing(side) === facing && (!isSneaking || side === opposite(face));
  if (joins(rightOf(facing))) return { facing, type: 'left' };
  return joins(leftOf(facing)) ? { facing, type: 'right' } : {};
}

/** Under a whole face it hangs square on two chains, and otherwise at any angle from one point. */
function hangingOf({ yaw, isSneaking }: Gesture, block: Block): BlockState {
  if (isSneaking || !supports(block.beside('up'), 'down', 'whole')) return { attached: true };
  return { rotation: (Math.round((yaw + 180) / 90) & 3) * 4 };
}

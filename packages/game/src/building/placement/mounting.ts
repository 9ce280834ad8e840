import type { Block } from '../blocks.ts';
import { FACES, type Face, isLevel, leftOf, opposite, rightOf } from '../faces.ts';
import { type Support, supports } from '../support.ts';
import type { Gesture } from './gesture.ts';

/** Where a kind of block can be fixed, and to what. */
interface Mounts {
  readonly floor?: Support;
  readonly wall?: Support;
  readonly ceiling?: Support;
}

/** These lie flat on any number of the faces around them. */
export const CREEPERS = /^(vine|glow_lichen|sculk_vein|resin_clump)$/;

export const SOIL =
  /^((coarse_|rooted_)?dirt|grass_block|podzol|mycelium|(pale_)?moss_block|mud|muddy_mangrove_roots|farmland)$/;

/** What each crop can be planted in. */
const BEDS: readonly (readonly [crops: RegExp, ground: RegExp])[] = [
  [/^(wheat|carrots|potatoes|beetroots|(melon|pumpkin)_stem)$/, /^farmland$/],
  [/^nether_wart$/, /^soul_sand$/],
  [/^sweet_berry_bush$/, SOIL],
];

const HAS_WALL_FORM = /(torch|hanging_sign|sign|banner|head|skull|fan)$/;

/** The first match counts. All other blocks can stand anywhere. */
const MOUNTS: readonly (readonly [RegExp, Mounts])[] = [
  [/torch$/, { floor: 'center', wall: 'whole' }],
  [/_hanging_sign$/, { ceiling: 'center', wall: 'whole' }],
  [/_(sign|banner)$/, { floor: 'solid', wall: 'solid' }],
  [/_(head|skull)$/, { floor: 'none', wall: 'solid' }],
  [/_coral_fan$/, { floor: 'whole', wall: 'whole' }],
  [/^(ladder|tripwire_hook)$/, { wall: 'whole' }],
  [/^vine$/, { wall: 'whole', ceiling: 'whole' }],
  [CREEPERS, { floor: 'whole', wall: 'whole', ceiling: 'whole' }],
  [/^lever$|_button$/, { floor: 'whole', wall: 'whole', ceiling: 'whole' }],
  [/^grindstone$/, { floor: 'none', wall: 'none', ceiling: 'none' }],
  [/^bell$/, { floor: 'whole', wall: 'whole', ceiling: 'center' }],
  [/(?<!sea|jack_o)_lantern$|^lantern$/, { floor: 'center', ceiling: 'center' }],
  [/^pointed_dripstone$/, { floor: 'solid', ceiling: 'solid' }],
  [/_door$|^redstone_wire$/, { floor: 'whole' }],
  [/rail$|_(pressure_plate|carpet)$|candle$|^(repeater|comparator|snow|sea_pickle)$/, { floor: 'solid' }],
];

/** The block, fixed to the clicked one or else to the first that will bear it. Undefined if none will. */
export function mounted(block: Block, { face, looks, isInPlace }: Gesture): Block | undefined {
  const ground = BEDS.find(([crops]) => crops.test(block.name))?.[1];
  if (ground) return ground.test(block.beside('down')?.name ?? '') ? block : undefined;
  const mounts = MOUNTS.find(([names]) => names.test(block.name))?.[1];
  if (!mounts) return block;
  for (const side of isInPlace ? looks : [opposite(face), ...looks]) {
    const support = isLevel(side) ? mounts.wall : side === 'up' ? mounts.ceiling : mounts.floor;
    const fixed = support && fixedTo(block, side, support, face);
    if (fixed) return fixed;
  }
  return undefined;
}

function fixedTo(block: Block, side: Face, support: Support, clicked: Face): Block | undefined {
  const bears = (at: Face): boolean => supports(block.beside(at), opposite(at), support);
  if (block.name.endsWith('_hanging_sign')) {
    if (side === 'up') return bears(side) || block.beside(side)?.name.endsWith('_hanging_sign') ? block : undefined;
    // On a wall it sticks out sideways, and shows its front to the player.
    const isHeld = FACES[side].axis !== FACES[clicked].axis && (bears(leftOf(side)) || bears(rightOf(side)));
    return isHeld ? wallFormOf(block).with({ facing: opposite(side) }) : undefined;
  }
  if (!bears(side)) return undefined;
  if (CREEPERS.test(block.name)) return block.properties[side] ? undefined : block.with({ [side]: true });
  if (!isLevel(side)) {
    const surface = side === 'up' ? 'ceiling' : 'floor';
    return block.with({
      face: surface,
      attachment: surface,
      hanging: side === 'up',
      vertical_direction: opposite(side),
    });
  }
  if (block.name === 'bell')
    return block.with({ facing: side, attachment: bears(opposite(side)) ? 'double_wall' : 'single_wall' });
  return wallFormOf(block).with({ face: 'wall', facing: opposite(side) });
}

function wallFormOf(block: Block): Block {
  return HAS_WALL_FORM.test(block.name) ? block.asType(block.name.replace(HAS_WALL_FORM, 'wall_$1')) : block;
}

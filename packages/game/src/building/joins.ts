import type { BlockState } from '@yeow/catalogue';
import type { Block } from './blocks.ts';
import { COMPASS, FACES, type Face, isLevel, leftOf, opposite, rightOf } from './faces.ts';
import { isChest, pairingOf, partnerOf } from './pairs.ts';
import { covers, supports } from './support.ts';

const SIDES = Object.keys(FACES) as Face[];
const PANE = /_(pane|bars)$/;
const PANE_OR_WALL = /_(pane|bars|wall)$/;
const NEVER_JOINED = /_leaves$|shulker_box$|^(barrier|carved_pumpkin|jack_o_lantern|melon|pumpkin)$/;
/** A wall raises its post under these, though they have no body. */
const ON_POSTS = /torch$|_(sign|banner|pressure_plate)$/;

/** How each kind of block follows its neighbours. Only the arms on the given sides are looked at again. */
const RULES: readonly (readonly [RegExp, (block: Block, sides: readonly Face[]) => BlockState])[] = [
  [/_stairs$/, (block, sides): BlockState => (sides.some(isLevel) ? { shape: stairShape(block) } : {})],
  [
    /_(fence|pane|bars)$/,
    (block, sides) => Object.fromEntries(sides.filter(isLevel).map((side) => [side, reaches(block, side)])),
  ],
  [/_wall$/, wallShape],
  [
    /_fence_gate$/,
    (block) => ({ in_wall: [leftOf, rightOf].some((of) => block.beside(of(block.facing))?.name.endsWith('_wall')) }),
  ],
  [
    /^(grass_block|podzol|mycelium)$/,
    (block, sides): BlockState =>
      sides.includes('up') ? { snowy: /^(snow|snow_block|powder_snow)$/.test(block.beside('up')?.name ?? '') } : {},
  ],
];

/** The block as its neighbours shape it. */
export function joined(block: Block, sides: readonly Face[] = SIDES): Block {
  const rule = RULES.find(([names]) => names.test(block.name))?.[1];
  return rule ? block.with(rule(block, sides)) : block;
}

/** Reshapes the neighbours of a block that has been written, and gives those that changed. */
export function rejoinAround(changed: Block): Block[] {
  const rejoined: Block[] = [];
  for (const side of SIDES) {
    let block = changed.beside(side);
    let towards = opposite(side);
    // A wall's shape depends on the one above it, so a change runs down the stack.
    while (block) {
      const next = hasLostPartner(block, towards) ? block.with({ type: 'single' }) : joined(block, [towards]);
      if (next.state === block.state) break;
      next.write();
      rejoined.push(next);
      block = next.beside('down');
      towards = 'up';
    }
  }
  return rejoined;
}

function hasLostPartner(block: Block, side: Face): boolean {
  return isChest(block) && pairingOf(block)?.side === side && !partnerOf(block);
}

/** Whether a fence, pane or wall has an arm on that side. */
function reaches(block: Block, side: Face): boolean {
  const other = block.beside(side);
  if (!other) return false;
  if (other.name.endsWith('_fence_gate'))
    return !PANE.test(block.name) && FACES[other.facing].axis !== FACES[side].axis;
  if (PANE_OR_WALL.test(block.name) && PANE_OR_WALL.test(other.name)) return true;
  if (block.name.endsWith('_fence') && other.name.endsWith('_fence')) {
    return (block.name === 'nether_brick_fence') === (other.name === 'nether_brick_fence');
  }
  return !NEVER_JOINED.test(other.name) && supports(other, opposite(side), 'whole');
}

function wallShape(block: Block, sides: readonly Face[]): BlockState {
  if (sides.every((side) => side === 'down')) return {};
  const above = block.beside('up');
  const isUnder = (x: number, z: number): boolean => !!above && covers(above, 'down', x, z);
  const arms: BlockState = {};
  for (const side of COMPASS) {
    const hasArm = sides.includes(side) ? reaches(block, side) : block.properties[side] !== 'none';
    const isTall = isUnder(0.5, 0.5) && isUnder((1 + FACES[side].x) / 2, (1 + FACES[side].z) / 2);
    arms[side] = hasArm ? (isTall ? 'tall' : 'low') : 'none';
  }
  const { north, south, east, west } = arms;
  const isStraight = (north === 'none') === (south === 'none') && (east === 'none') === (west === 'none');
  const isAlone = COMPASS.every((side) => arms[side] === 'none');
  const isUnderPost = !!above?.name.endsWith('_wall') && above.properties.up === true;
  const isTall = (north === 'tall' && south === 'tall') || (east === 'tall' && west === 'tall');
  const bearsLoad = !isTall && (ON_POSTS.test(above?.name ?? '') || isUnder(0.5, 0.5));
  return { ...arms, up: !isStraight || isAlone || isUnderPost || bearsLoad };
}

function stairShape(block: Block): string {
  const { facing } = block;
  const stairsFacing = (side: Face): Face | undefined => {
    const other = block.beside(side);
    return other?.name.endsWith('_stairs') && other.properties.half === block.properties.half
      ? other.facing
      : undefined;
  };
  for (const [corner, side] of [
    ['outer', facing],
    ['inner', opposite(facing)],
  ] as const) {
    const turn = stairsFacing(side);
    if (!turn || FACES[turn].axis === FACES[facing].axis) continue;
    // A stair stays straight where a corner would break the row that it is in.
    if (stairsFacing(corner === 'outer' ? opposite(turn) : turn) === facing) continue;
    return `${corner}_${turn === leftOf(facing) ? 'left' : 'right'}`;
  }
  return 'straight';
}

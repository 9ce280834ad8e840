import type { Block } from '../building/blocks.ts';
import { COMPASS, type Face } from '../building/faces.ts';
import { SOIL } from '../building/placement/mounting.ts';
import { brightAt, type Change, type Rule } from './rule.ts';

/** The age at which each plant is ripe. */
export const RIPE_AT: Readonly<Record<string, number>> = {
  wheat: 7,
  carrots: 7,
  potatoes: 7,
  beetroots: 3,
  melon_stem: 7,
  pumpkin_stem: 7,
  nether_wart: 3,
  sweet_berry_bush: 3,
};

const TALLEST_STALK = 3;

export const ageOf = ({ properties }: Pick<Block, 'properties'>): number => Number(properties.age);

const until = (ripeAge: number) => (block: Pick<Block, 'properties'>) => Number(ageOf(block) < ripeAge);

const older = (block: Block): Change => ({ event: 'blockGrow', becomes: [block.with({ age: ageOf(block) + 1 })] });

const inLight = (block: Block, change: Change | undefined): Change | undefined =>
  change && { ...change, light: brightAt(block.position.y) };

export const PLANT_RULES: readonly Rule[] = [
  {
    names: /^(wheat|carrots|potatoes)$/,
    weight: until(7),
    tick: (block, random) => (random() < vigourOf(block) ? inLight(block, older(block)) : undefined),
  },
  {
    names: /^beetroots$/,
    weight: until(3),
    tick: (block, random) => (random() < (vigourOf(block) * 2) / 3 ? inLight(block, older(block)) : undefined),
  },
  {
    names: /^(melon|pumpkin)_stem$/,
    tick(block, random) {
      if (random() >= vigourOf(block)) return undefined;
      return inLight(block, ageOf(block) < 7 ? older(block) : fruit(block, COMPASS[Math.floor(random() * 4)] as Face));
    },
  },
  {
    names: /^attached_/,
    tick(block) {
      const stem = block.name.replace('attached_', '');
      const held = block.beside(block.facing);
      return !held || `${held.name}_stem` === stem ? undefined : { becomes: [block.asType(stem).with({ age: 7 })] };
    },
  },
  { names: /^nether_wart$/, weight: until(3), tick: (block, random) => (random() < 0.1 ? older(block) : undefined) },
  {
    names: /^sweet_berry_bush$/,
    weight: until(3),
    tick: (block, random) => (random() < 0.2 ? inLight(block, older(block)) : undefined),
  },
  // Vanilla counts sixteen ticks in the block's age. A chance gives the same pace, and writes nothing meanwhile.
  { names: /^(sugar_cane|cactus)$/, tick: (block, random) => (random() < 1 / 16 ? taller(block) : undefined) },
];

/** The chance that a tick grows a crop: best on wet farmland, in rows of its own kind. */
function vigourOf(crop: Block): number {
  let points = 1;
  for (let x = -1; x <= 1; x++) {
    for (let z = -1; z <= 1; z++) {
      const soil = crop.offset(x, -1, z);
      if (soil?.name === 'farmland') points += (soil.properties.moisture === 0 ? 1 : 3) / (x === 0 && z === 0 ? 1 : 4);
    }
  }
  const isKin = (x: number, z: number): boolean =>
    [1, -1].some((by) => crop.offset(x * by, 0, z * by)?.type === crop.type);
  if ((isKin(1, 0) && isKin(0, 1)) || isKin(1, 1) || isKin(1, -1)) points /= 2;
  return 1 / (Math.floor(25 / points) + 1);
}

function fruit(stem: Block, facing: Face): Change | undefined {
  const room = stem.beside(facing);
  if (!room?.type.isAir || !SOIL.test(room.beside('down')?.name ?? '')) return undefined;
  return {
    event: 'blockGrow',
    becomes: [room.asType(stem.name.replace('_stem', '')), stem.asType(`attached_${stem.name}`).with({ facing })],
    source: stem,
  };
}

function taller(top: Block): Change | undefined {
  const room = top.beside('up');
  let height = 1;
  while (height < TALLEST_STALK && top.offset(0, -height, 0)?.type === top.type) height++;
  if (!room?.type.isAir || height === TALLEST_STALK) return undefined;
  if (top.name === 'cactus' && COMPASS.some((side) => room.beside(side)?.type.isSolid)) return undefined;
  return { event: 'blockGrow', becomes: [room.as(top.type.defaultState)] };
}

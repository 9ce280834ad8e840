import type { BlockType } from '../materials/block-type.ts';
import type { Materials } from '../materials/materials.ts';
import { oncePerMaterials } from '../materials/once-per.ts';

export const DRY = 0;
export const WATER = 1;
export const LAVA = 2;
export type FluidKind = typeof WATER | typeof LAVA;

export const FLUID_NAMES = { [WATER]: 'water', [LAVA]: 'lava' } as const;

/** A fluid's `level` is this for a source, counts up as it thins out, and is `FALLING` or more under more of it. */
export const SOURCE = 0;
export const FALLING = 8;

/** They have no body, and still keep fluids out. */
const WATERTIGHT = /_(pressure_plate|banner|portal)$|^(sugar_cane|end_gateway|structure_void|moving_piston)$/;
/** They have one, and are washed away all the same. */
const FLIMSY = /_carpet$|^potted_|^(snow|flower_pot|repeater|comparator|end_rod|lily_pad|cocoa|pitcher_crop)$/;

/** By block state, what fluids need to know. */
export interface Wetness {
  /** The fluid that it is or stands in. */
  readonly kinds: Uint8Array;
  readonly levels: Uint8Array;
  /** 1 for air, and for what a fluid washes away. */
  readonly yields: Uint8Array;
}

export const wetnessOf = oncePerMaterials(survey);

function survey({ blocks, airStates: { length } }: Materials): Wetness {
  const wetness = { kinds: new Uint8Array(length), levels: new Uint8Array(length), yields: new Uint8Array(length) };
  for (const type of blocks) {
    if (givesWay(type)) wetness.yields.fill(1, type.firstState, type.lastState + 1);
    for (let state = type.firstState; state <= type.lastState; state++) {
      if (type.isFluid) wetness.levels[state] = Number(type.describe(state).level ?? SOURCE);
      if (type.isFluid || type.holdsWater(state)) wetness.kinds[state] = type.name === 'lava' ? LAVA : WATER;
    }
  }
  return wetness;
}

function givesWay(type: BlockType): boolean {
  if (type.isFluid || type.allows('waterlogged', true) || type.holdsWater(type.defaultState)) return false;
  return FLIMSY.test(type.name) || !(type.isSolid || WATERTIGHT.test(type.name));
}

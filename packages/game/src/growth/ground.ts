import type { Block } from '../building/blocks.ts';
import type { BlockType } from '../materials/block-type.ts';
import { brightAt, type Change, type Rule } from './rule.ts';
import { isUnderSky } from './sky.ts';

export const TURF = /^(grass_block|mycelium)$/;
const KEEPS_FARMLAND = /^(wheat|carrots|potatoes|beetroots|(attached_)?(melon|pumpkin)_stem|\w+_crop|torchflower)$/;
const WET = 7;
const WATER_REACH = 4;
const SPREAD_TRIES = 4;
/** Vanilla's fire has a timer of its own, and lasts some seconds on stone. */
const FIRE_WEIGHT = 8;

/** What a block does to the ground under it: lets grass come, only lets it stay, or kills it. */
export type Cover = 'clear' | 'wet' | 'smothering';

export function coverOf(type: BlockType, state: number): Cover {
  const { level, layers, half, type: slab } = type.describe(state);
  if (type.isFluid) return Number(level) >= 1 && Number(level) < 8 ? 'wet' : 'smothering';
  const hasFloor = type.name.endsWith('_slab') ? slab !== 'top' : type.name.endsWith('_stairs') && half === 'bottom';
  return hasFloor || type.opacity === 15 || Number(layers) > 1 || type.holdsWater(state) ? 'smothering' : 'clear';
}

function coverOver(block: Block): Cover {
  const above = block.beside('up');
  return above ? coverOf(above.type, above.state) : 'clear';
}

const fade = (into: Block): Change => ({ event: 'blockFade', becomes: [into] });

const melt = (into: Block, least: number): Change => ({
  ...fade(into),
  light: { y: into.position.y, least, countsSky: false },
});

export const GROUND_RULES: readonly Rule[] = [
  { names: TURF, tick: (block) => (coverOver(block) === 'smothering' ? fade(block.asType('dirt')) : undefined) },
  // In vanilla grass looks for dirt. The reverse has the same odds, and leaves a meadow with nothing to do.
  { names: /^dirt$/, tick: overgrow },
  { names: /^farmland$/, extraCost: 40, tick: moisten },
  { names: /^ice$/, tick: (block) => melt(block.asType(block.world.hasSky ? 'water' : 'air'), 11) },
  { names: /^snow$/, tick: (block) => melt(block.asType('air'), 12) },
  { names: /^fire$/, weight: () => FIRE_WEIGHT, tick: burnOut },
];

function overgrow(dirt: Block, random: () => number): Change | undefined {
  if (coverOver(dirt) !== 'clear') return undefined;
  const step = (choices: number): number => Math.floor(random() * choices) - 1;
  for (let tries = 0; tries < SPREAD_TRIES; tries++) {
    const source = dirt.offset(step(3), step(5), step(3));
    if (!source || !TURF.test(source.name) || coverOver(source) === 'smothering') continue;
    const turf = dirt.as(source.state).with({ snowy: dirt.beside('up')?.name === 'snow' });
    return { event: 'blockSpread', becomes: [turf], source, light: brightAt(dirt.position.y + 1) };
  }
  return undefined;
}

function moisten(farmland: Block): Change | undefined {
  const { world, position, properties } = farmland;
  const moisture = Number(properties.moisture);
  if ((world.level.sky.weather.isRaining && isUnderSky(farmland, position.y + 1)) || isNearWater(farmland))
    return moisture === WET ? undefined : { becomes: [farmland.with({ moisture: WET })] };
  if (moisture > 0) return { becomes: [farmland.with({ moisture: moisture - 1 })] };
  return KEEPS_FARMLAND.test(farmland.beside('up')?.name ?? '') ? undefined : fade(farmland.asType('dirt'));
}

function isNearWater(farmland: Block): boolean {
  for (let y = 0; y <= 1; y++) {
    for (let x = -WATER_REACH; x <= WATER_REACH; x++) {
      for (let z = -WATER_REACH; z <= WATER_REACH; z++) {
        const block = farmland.offset(x, y, z);
        if (block && (block.name === 'water' || block.isInWater)) return true;
      }
    }
  }
  return false;
}

function burnOut(fire: Block): Change | undefined {
  const { level } = fire.world;
  const fuel = fire.beside('down')?.name;
  const isEternal =
    fuel === 'netherrack' || fuel === 'magma_block' || (fuel === 'bedrock' && level.environment === 'THE_END');
  return isEternal || !level.rules.get('doFireTick') ? undefined : fade(fire.asType('air'));
}

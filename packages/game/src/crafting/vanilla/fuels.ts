import type { ItemStack } from '../../items/index.ts';
import type { ItemType } from '../../materials/materials.ts';
import { typeNamed, typesLike, WOOD } from './names.ts';

const TIMBER = `(${WOOD}|bamboo|bamboo_mosaic)`;

/** Ticks in a furnace, with patterns for the names of what burns so long. */
const FUELS: readonly (readonly [ticks: number, ...names: string[]])[] = [
  [20_000, 'lava_bucket'],
  [16_000, 'coal_block'],
  [4001, 'dried_kelp_block'],
  [2400, 'blaze_rod'],
  [1600, 'coal|charcoal'],
  [1200, '.*_(boat|raft)'],
  [800, `${TIMBER}_hanging_sign`],
  [
    300,
    `(stripped_)?(${WOOD}_(log|wood)|bamboo_block)`,
    `${TIMBER}_(planks|stairs|fence|fence_gate|trapdoor|pressure_plate|shelf)`,
    '(crafting|cartography|fletching|smithing)_table|(chiseled_)?bookshelf|(trapped_)?chest|.*_banner',
    'bamboo_mosaic|mangrove_roots|ladder|jukebox|note_block|lectern|loom|composter|barrel|daylight_detector',
    'bow|crossbow|fishing_rod',
  ],
  [200, `${TIMBER}_(door|sign)|wooden_.*`],
  [150, `${TIMBER}_slab`],
  [
    100,
    `${TIMBER}_button|.*_(wool|sapling|dry_grass)|(flowering_)?azalea`,
    'mangrove_propagule|dead_bush|leaf_litter|bowl|stick',
  ],
  [67, '(?!.*moss).*_carpet'],
  [50, 'bamboo|scaffolding'],
];

let burnTicks: ReadonlyMap<ItemType, number> | undefined;

/** 0 for what does not burn. */
export function burnTicksOf(type: ItemType): number {
  burnTicks ??= new Map(
    FUELS.flatMap(([ticks, ...names]) => [...typesLike(names.join('|'))].map((fuel) => [fuel, ticks] as const)),
  );
  return burnTicks.get(type) ?? 0;
}

/** The vessel that is left when one of these is crafted with or burnt. */
export function remainderOf({ name }: ItemType): ItemStack | undefined {
  if (/^(water|lava|milk)_bucket$/.test(name)) return { type: typeNamed('bucket'), count: 1 };
  return /^(honey_bottle|dragon_breath)$/.test(name) ? { type: typeNamed('glass_bottle'), count: 1 } : undefined;
}

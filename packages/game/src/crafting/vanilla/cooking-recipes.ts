import type { Cooker, Cooking, Ingredient } from '../recipe.ts';
import { COLORS, typeNamed, typesLike, WOOD } from './names.ts';

/** A result, a pattern for the names of its inputs, and the experience for each. */
type Row = readonly [result: string, inputs: string, experience: number];

const GEAR = '(pickaxe|shovel|axe|hoe|sword|spear|helmet|chestplate|leggings|boots|horse_armor|nautilus_armor)';
const each = (names: string, row: (name: string) => Row): Row[] => names.split(' ').map(row);

/** A smoker and a campfire cook these too. */
const FOODS: readonly Row[] = [
  ...each('beef chicken cod mutton porkchop rabbit salmon', (raw) => [`cooked_${raw}`, raw, 0.35]),
  ['baked_potato', 'potato', 0.35],
  ['dried_kelp', 'kelp', 0.1],
];

/** A blast furnace takes these too. Each input has a recipe of its own. */
const ORES: readonly Row[] = [
  ['coal', '.*coal_ore', 0.1],
  ['copper_ingot', '.*copper_ore|raw_copper', 0.7],
  ['iron_ingot', '.*iron_ore|raw_iron', 0.7],
  ['gold_ingot', '.*gold_ore|raw_gold', 1],
  ['redstone', '.*redstone_ore', 0.7],
  ['lapis_lazuli', '.*lapis_ore', 0.2],
  ['diamond', '.*diamond_ore', 1],
  ['emerald', '.*emerald_ore', 1],
];

/** And these. */
const METALS: readonly Row[] = [
  ['quartz', 'nether_quartz_ore', 0.2],
  ['netherite_scrap', 'ancient_debris', 2],
  ['copper_nugget', `copper_${GEAR}`, 0.1],
  ['iron_nugget', `(iron|chainmail)_${GEAR}`, 0.1],
  ['gold_nugget', `golden_${GEAR}`, 0.1],
];

const OTHERS: readonly Row[] = [
  ...each('stone quartz_block sandstone red_sandstone basalt', (rough) => [
    `smooth_${rough.replace('_block', '')}`,
    rough,
    0.1,
  ]),
  ...each('stone_bricks deepslate_bricks deepslate_tiles nether_bricks polished_blackstone_bricks', (whole) => [
    `cracked_${whole}`,
    whole,
    0.1,
  ]),
  ...COLORS.map((color): Row => [`${color}_glazed_terracotta`, `${color}_terracotta`, 0.1]),
  ['stone', 'cobblestone', 0.1],
  ['deepslate', 'cobbled_deepslate', 0.1],
  ['glass', '(red_)?sand', 0.1],
  ['terracotta', 'clay', 0.35],
  ['brick', 'clay_ball', 0.3],
  ['nether_brick', 'netherrack', 0.1],
  ['resin_brick', 'resin_clump', 0.1],
  ['charcoal', `(stripped_)?${WOOD}_(log|wood)`, 0.15],
  ['leaf_litter', '.*_leaves', 0.1],
  ['green_dye', 'cactus', 1],
  ['lime_dye', 'sea_pickle', 0.1],
  ['popped_chorus_fruit', 'chorus_fruit', 0.1],
  ['sponge', 'wet_sponge', 0.15],
];

/** `way` is its word in a key. */
const COOKERS: Readonly<Record<Cooker, { way: string; ticks: number }>> = {
  furnace: { way: 'smelting', ticks: 200 },
  blast: { way: 'blasting', ticks: 100 },
  smoker: { way: 'smoking', ticks: 100 },
  campfire: { way: 'campfire_cooking', ticks: 600 },
};

/** The key of a furnace's recipe is that of its result, unless that is crafted too. */
const ALSO_CRAFTED = /_nugget$|^(dried_kelp|lime_dye)$/;

export function cookingRecipes(): Cooking[] {
  const whole = (rows: readonly Row[], ...kinds: Cooker[]): Cooking[] =>
    rows.flatMap((row) => {
      const input = typesLike(row[1]);
      return kinds.map((kind) => {
        const isPlain = kind === 'furnace' && !ALSO_CRAFTED.test(row[0]);
        return cooking(kind, row, input, isPlain ? '' : `_from_${COOKERS[kind].way}`);
      });
    });
  const ores = ORES.flatMap((row) =>
    [...typesLike(row[1])].flatMap((ore) =>
      (['furnace', 'blast'] as const).map((kind) =>
        cooking(kind, row, new Set([ore]), `_from_${COOKERS[kind].way}_${ore.name}`),
      ),
    ),
  );
  return [
    ...whole(FOODS, 'furnace', 'smoker', 'campfire'),
    ...ores,
    ...whole(METALS, 'furnace', 'blast'),
    ...whole(OTHERS, 'furnace'),
  ];
}

function cooking(kind: Cooker, [name, , experience]: Row, input: Ingredient, suffix: string): Cooking {
  const type = typeNamed(name);
  const { ticks } = COOKERS[kind];
  return { kind, key: type.key + suffix, result: { type, count: 1 }, cells: [input], experience, ticks };
}

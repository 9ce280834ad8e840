import type { BlockState } from '@yeow/catalogue';
import type { Luck } from './luck.ts';

/** Counts by item name. */
export type Loot = Readonly<Record<string, number>>;

export interface Harvest {
  /** Of the block, or of its standing form if it is on a wall. */
  readonly name: string;
  readonly state: BlockState;
  /** The name of the item that broke it. */
  readonly tool: string | undefined;
  readonly isSilky: boolean;
  readonly luck: Luck;
}

type Rule = (harvest: Harvest) => Loot;

const NOTHING: Rule = () => ({});
const ITSELF: Rule = ({ name }) => ({ [name]: 1 });

/** Silk Touch gives the block itself. */
const unlessSilky =
  (rule: Rule): Rule =>
  (harvest) =>
    (harvest.isSilky ? ITSELF : rule)(harvest);

const ifSheared =
  (sheared: Rule, otherwise = NOTHING): Rule =>
  (harvest) =>
    (harvest.tool === 'shears' ? sheared : otherwise)(harvest);

const unlessCut = (rule: Rule): Rule => ifSheared(ITSELF, unlessSilky(rule));

const ore = (item: string, least = 1, most = least): Rule =>
  unlessSilky(({ luck }) => ({ [item]: luck.between(least, most) * luck.oreFactor() }));

const pieces = (item: string, least: number, most: number, limit = Number.POSITIVE_INFINITY): Rule =>
  unlessSilky(({ luck }) => ({ [item]: Math.min(limit, luck.between(least, most) + luck.bonus()) }));

const offspring = (luck: Luck): number => 1 + luck.tries(3 + luck.fortune, 4 / 7);
const grassSeeds: Rule = ({ luck }) => ({ wheat_seeds: luck.chance(1 / 8) * (1 + luck.bonus(2)) });
const perFace: Rule = ({ name, state: { waterlogged, ...faces } }) => ({
  [name]: Object.values(faces).filter(Boolean).length,
});

const leaves: Rule = ({ name, luck }) => {
  const tree = name.replace('_leaves', '');
  const chances = tree === 'jungle' ? [1 / 40, 1 / 36, 1 / 32, 1 / 24, 1 / 10] : [1 / 20, 1 / 16, 1 / 12, 1 / 10];
  return {
    [tree.endsWith('azalea') ? tree : `${tree}_sapling`]: tree === 'mangrove' ? 0 : luck.chance(...chances),
    stick: luck.chance(1 / 50, 1 / 45, 1 / 40, 1 / 30, 1 / 10) * luck.between(1, 2),
    apple: /^(dark_)?oak$/.test(tree) ? luck.chance(1 / 200, 1 / 180, 1 / 160, 1 / 120, 1 / 40) : 0,
  };
};

/** The blocks whose drops depend on chance, state or shears, which minecraft-data gets wrong. The first match counts. */
export const LOOT_RULES: readonly (readonly [RegExp, Rule])[] = [
  [/coal_ore$/, ore('coal')],
  [/iron_ore$/, ore('raw_iron')],
  [/copper_ore$/, ore('raw_copper', 2, 5)],
  [/^nether_gold_ore$/, ore('gold_nugget', 2, 6)],
  [/gold_ore$/, ore('raw_gold')],
  [/diamond_ore$/, ore('diamond')],
  [/emerald_ore$/, ore('emerald')],
  [/lapis_ore$/, ore('lapis_lazuli', 4, 9)],
  [/quartz_ore$/, ore('quartz')],
  [/redstone_ore$/, pieces('redstone', 4, 5)],
  [/^glowstone$/, pieces('glowstone_dust', 2, 4, 4)],
  [/^sea_lantern$/, pieces('prismarine_crystals', 2, 3, 5)],
  [/^melon$/, pieces('melon_slice', 3, 7, 9)],
  [/^creaking_heart$/, pieces('resin_clump', 1, 3, 9)],
  [
    /^amethyst_cluster$/,
    unlessSilky(({ tool, luck }) => ({ amethyst_shard: tool?.endsWith('_pickaxe') ? 4 * luck.oreFactor() : 2 })),
  ],
  [/^gravel$/, unlessSilky(({ luck }) => ({ [luck.chance(0.1, 1 / 7, 0.25, 1) ? 'flint' : 'gravel']: 1 }))],
  [
    /^gilded_blackstone$/,
    unlessSilky(({ name, luck }) =>
      luck.chance(0.1, 1 / 7, 0.25, 1) ? { gold_nugget: luck.between(2, 5) } : { [name]: 1 },
    ),
  ],
  [
    /_mushroom_block$/,
    unlessSilky(({ name, luck }) => ({ [name.replace('_block', '')]: Math.max(0, luck.between(-6, 2)) })),
  ],
  [
    /^snow$/,
    ({ state, isSilky }) =>
      isSilky && state.layers === 8 ? { snow_block: 1 } : { [isSilky ? 'snow' : 'snowball']: Number(state.layers) },
  ],

  [/_leaves$/, unlessCut(leaves)],
  [/^cobweb$/, unlessCut(() => ({ string: 1 }))],
  [/^(bush|(short|tall)_dry_grass|pale_hanging_moss)$/, unlessCut(NOTHING)],
  [/^(short_grass|fern)$/, ifSheared(ITSELF, grassSeeds)],
  [/^tall_grass$/, ifSheared(() => ({ short_grass: 2 }), grassSeeds)],
  [/^large_fern$/, ifSheared(() => ({ fern: 2 }), grassSeeds)],
  [/^tall_seagrass$/, ifSheared(() => ({ seagrass: 2 }))],
  [/^dead_bush$/, ifSheared(ITSELF, ({ luck }) => ({ stick: luck.between(0, 2) }))],
  [/^(vine|seagrass|hanging_roots|nether_sprouts|small_dripleaf)$/, ifSheared(ITSELF)],
  [/^glow_lichen$/, ifSheared(perFace)],
  [/^resin_clump$/, perFace],
  [/^sculk_vein$/, (harvest) => (harvest.isSilky ? perFace(harvest) : {})],
  [
    /^(weeping|twisting)_vines/,
    ({ name, tool, isSilky, luck }) => ({
      [name.replace('_plant', '')]: tool === 'shears' || isSilky ? 1 : luck.chance(0.33, 0.55, 0.77, 1),
    }),
  ],
  [/^cave_vines/, ({ state }) => ({ glow_berries: Number(state.berries) })],
  [/^chorus_plant$/, ({ luck }) => ({ chorus_fruit: luck.between(0, 1) })],

  [
    /^wheat$/,
    ({ state: { age }, luck }) => ({ wheat: Number(age === 7), wheat_seeds: age === 7 ? offspring(luck) : 1 }),
  ],
  [
    /^beetroots$/,
    ({ state: { age }, luck }) => ({ beetroot: Number(age === 3), beetroot_seeds: age === 3 ? offspring(luck) : 1 }),
  ],
  [/^carrots$/, ({ state, luck }) => ({ carrot: 1 + (state.age === 7 ? offspring(luck) : 0) })],
  [
    /^potatoes$/,
    ({ state, luck }): Loot =>
      state.age === 7 ? { potato: 1 + offspring(luck), poisonous_potato: luck.chance(0.02) } : { potato: 1 },
  ],
  [
    /(melon|pumpkin)_stem$/,
    ({ name, state: { age = 7 }, luck }) => ({
      [name.includes('melon') ? 'melon_seeds' : 'pumpkin_seeds']: luck.tries(3, (Number(age) + 1) / 15),
    }),
  ],
  [/^nether_wart$/, ({ state, luck }) => ({ nether_wart: state.age === 3 ? luck.between(2, 4) + luck.bonus() : 1 })],
  [/^cocoa$/, ({ state }) => ({ cocoa_beans: state.age === 2 ? 3 : 1 })],
  [
    /^sweet_berry_bush$/,
    ({ state: { age }, luck }) => ({
      sweet_berries: Number(age) < 2 ? 0 : Number(age) - luck.between(0, 1) + luck.bonus(),
    }),
  ],
  [/^pitcher_crop$/, ({ state }) => ({ [state.age === 4 ? 'pitcher_plant' : 'pitcher_pod']: 1 })],
  [/^mangrove_propagule$/, ({ name, state }) => ({ [name]: Number(!state.hanging || state.age === 4) })],

  [/_slab$/, ({ name, state }) => ({ [name]: state.type === 'double' ? 2 : 1 })],
  [
    /candle$|^(sea_pickle|pink_petals|wildflowers|leaf_litter)$/,
    ({ name, state }) => ({
      [name]: Number(state.candles ?? state.pickles ?? state.flower_amount ?? state.segment_amount),
    }),
  ],
  [/^composter$/, ({ state }) => ({ composter: 1, bone_meal: Number(state.level === 8) })],
  [/^potted_(pale_oak|open|closed)_/, ({ name }) => ({ flower_pot: 1, [name.replace('potted_', '')]: 1 })],
  [/^(trial_spawner|vault)$/, NOTHING],
];

const EXPERIENCE: readonly (readonly [RegExp, least: number, most: number])[] = [
  [/coal_ore$/, 0, 2],
  [/^nether_gold_ore$/, 0, 1],
  [/(diamond|emerald)_ore$/, 3, 7],
  [/(lapis|quartz)_ore$/, 2, 5],
  [/redstone_ore$/, 1, 5],
  [/^sculk$/, 1, 1],
  [/sculk_(sensor|shrieker|catalyst)$/, 5, 5],
];

export function experienceOf({ name, isSilky, luck }: Harvest): number {
  if (name === 'spawner') return luck.between(15, 29) + luck.between(0, 14);
  const found = isSilky ? undefined : EXPERIENCE.find(([names]) => names.test(name));
  return found ? luck.between(found[1], found[2]) : 0;
}

import type { NoiseBlock } from './noise-blocks.ts';

/** How a column is built, and what grows on it. */
export interface Ground {
  readonly biome: string;
  readonly cover: NoiseBlock;
  /** The three blocks under the cover. */
  readonly soil: NoiseBlock;
  /** One of them stands on `share` of the columns. */
  readonly plants?: { readonly kinds: readonly NoiseBlock[]; readonly share: number };
  /** One stands on `share` of the plots. */
  readonly trees?: { readonly kind: 'oak' | 'spruce'; readonly share: number };
}

const GRASSY = { cover: 'grass_block', soil: 'dirt' } as const;
const SANDY = { cover: 'sand', soil: 'sand' } as const;
const MEADOW: readonly NoiseBlock[] = [...new Array(10).fill('short_grass'), 'poppy', 'dandelion'];

export const GROUNDS = {
  deeps: { biome: 'minecraft:ocean', cover: 'gravel', soil: 'gravel' },
  shallows: { biome: 'minecraft:ocean', ...SANDY },
  beach: { biome: 'minecraft:beach', ...SANDY },
  desert: { biome: 'minecraft:desert', ...SANDY, plants: { kinds: ['dead_bush'], share: 0.005 } },
  plains: {
    biome: 'minecraft:plains',
    ...GRASSY,
    plants: { kinds: MEADOW, share: 0.12 },
    trees: { kind: 'oak', share: 0.02 },
  },
  forest: {
    biome: 'minecraft:forest',
    ...GRASSY,
    plants: { kinds: MEADOW, share: 0.04 },
    trees: { kind: 'oak', share: 0.7 },
  },
  taiga: { biome: 'minecraft:taiga', ...GRASSY, trees: { kind: 'spruce', share: 0.5 } },
  peaks: { biome: 'minecraft:snowy_slopes', cover: 'snow_block', soil: 'stone' },
  wastes: { biome: 'minecraft:nether_wastes', cover: 'netherrack', soil: 'netherrack' },
  souls: { biome: 'minecraft:soul_sand_valley', cover: 'soul_sand', soil: 'soul_sand' },
  end: { biome: 'minecraft:the_end', cover: 'end_stone', soil: 'end_stone' },
} as const satisfies Record<string, Ground>;

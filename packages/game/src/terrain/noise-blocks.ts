/** The blocks of noise terrain, with the properties in which they differ from their default state. */
export const NOISE_BLOCKS = {
  air: {},
  bedrock: {},
  stone: {},
  dirt: {},
  grass_block: {},
  sand: {},
  gravel: {},
  snow_block: {},
  water: {},
  short_grass: {},
  poppy: {},
  dandelion: {},
  dead_bush: {},
  oak_log: {},
  oak_leaves: { persistent: true },
  spruce_log: {},
  spruce_leaves: { persistent: true },
  netherrack: {},
  soul_sand: {},
  lava: {},
  end_stone: {},
} as const;

export type NoiseBlock = keyof typeof NOISE_BLOCKS;

/** The state of each, looked up by the thread that has the game data. */
export type NoiseStates = Readonly<Record<NoiseBlock, number>>;

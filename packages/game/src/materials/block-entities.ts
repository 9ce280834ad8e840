/** Block entity types that belong to the block of the same name. */
const NAMESAKES = new Set(
  `furnace trapped_chest ender_chest jukebox dispenser dropper creaking_heart brewing_stand enchanting_table end_portal
  beacon daylight_detector hopper comparator structure_block end_gateway conduit barrel smoker blast_furnace lectern bell
  jigsaw beehive sculk_sensor calibrated_sculk_sensor sculk_catalyst sculk_shrieker chiseled_bookshelf decorated_pot
  crafter trial_spawner vault test_block test_instance_block`.split(/\s+/),
);

/** The other types, each with the names of its blocks. The first match counts. */
const FAMILIES: readonly (readonly [type: string, blocks: RegExp])[] = [
  ['chest', /chest$/],
  ['hanging_sign', /_hanging_sign$/],
  ['sign', /_sign$/],
  ['skull', /(?<!piston)_(head|skull)$/],
  ['banner', /_banner$/],
  ['shulker_box', /shulker_box$/],
  ['bed', /_bed$/],
  ['shelf', /_shelf$/],
  ['campfire', /campfire$/],
  ['command_block', /command_block$/],
  ['copper_golem_statue', /copper_golem_statue$/],
  ['brushable_block', /^suspicious_/],
  ['beehive', /^bee_nest$/],
  ['mob_spawner', /^spawner$/],
  ['piston', /^moving_piston$/],
];

/** The key of the block entity type that a block has, if it has one. */
export function blockEntityOf(block: string): string | undefined {
  const type = NAMESAKES.has(block) ? block : FAMILIES.find(([, blocks]) => blocks.test(block))?.[0];
  return type && `minecraft:${type}`;
}

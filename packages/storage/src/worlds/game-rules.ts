export interface GameRule {
  /** As it was spelt until 1.21.10, such as `doDaylightCycle`. A level holds the rule's value under this name. */
  readonly name: string;
  /** As 1.21.11 spells it, without the namespace, such as `advance_time`. */
  readonly key: string;
  /** Whether `key` says the opposite of `name`, as `raids` does of `disableRaids`. */
  readonly isKeyInverted: boolean;
  /** In the sense of `name`. */
  readonly default: boolean | number;
  /** Only for a rule that holds an integer. */
  readonly bounds: { readonly min: number; readonly max: number } | undefined;
}

function flag(name: string, key: string, value: boolean): GameRule {
  return { name, key, isKeyInverted: false, default: value, bounds: undefined };
}

function inverted(name: string, key: string): GameRule {
  return { name, key, isKeyInverted: true, default: false, bounds: undefined };
}

function integer(name: string, key: string, value: number, min = 0, max = 2 ** 31 - 1): GameRule {
  return { name, key, isKeyInverted: false, default: value, bounds: { min, max } };
}

/** The rules of 1.21.11. */
export const GAME_RULES: readonly GameRule[] = [
  flag('allowEnteringNetherUsingPortals', 'allow_entering_nether_using_portals', true),
  flag('announceAdvancements', 'show_advancement_messages', true),
  flag('blockExplosionDropDecay', 'block_explosion_drop_decay', true),
  flag('commandBlockOutput', 'command_block_output', true),
  flag('commandBlocksEnabled', 'command_blocks_work', true),
  integer('commandModificationBlockLimit', 'max_block_modifications', 32768, 1),
  inverted('disableElytraMovementCheck', 'elytra_movement_check'),
  inverted('disablePlayerMovementCheck', 'player_movement_check'),
  inverted('disableRaids', 'raids'),
  flag('doDaylightCycle', 'advance_time', true),
  flag('doEntityDrops', 'entity_drops', true),
  flag('doImmediateRespawn', 'immediate_respawn', false),
  flag('doInsomnia', 'spawn_phantoms', true),
  flag('doLimitedCrafting', 'limited_crafting', false),
  flag('doMobLoot', 'mob_drops', true),
  flag('doMobSpawning', 'spawn_mobs', true),
  flag('doPatrolSpawning', 'spawn_patrols', true),
  flag('doTileDrops', 'block_drops', true),
  flag('doTraderSpawning', 'spawn_wandering_traders', true),
  flag('doVinesSpread', 'spread_vines', true),
  flag('doWardenSpawning', 'spawn_wardens', true),
  flag('doWeatherCycle', 'advance_weather', true),
  flag('drowningDamage', 'drowning_damage', true),
  flag('enderPearlsVanishOnDeath', 'ender_pearls_vanish_on_death', true),
  flag('fallDamage', 'fall_damage', true),
  flag('fireDamage', 'fire_damage', true),
  // It took the place of `doFireTick` and `allowFireTicksAwayFromPlayer`: 0 is no fire, and -1 is fire anywhere.
  integer('fireSpreadRadiusAroundPlayer', 'fire_spread_radius_around_player', 128, -1),
  flag('forgiveDeadPlayers', 'forgive_dead_players', true),
  flag('freezeDamage', 'freeze_damage', true),
  flag('globalSoundEvents', 'global_sound_events', true),
  flag('keepInventory', 'keep_inventory', false),
  flag('lavaSourceConversion', 'lava_source_conversion', false),
  flag('locatorBar', 'locator_bar', true),
  flag('logAdminCommands', 'log_admin_commands', true),
  integer('maxCommandChainLength', 'max_command_sequence_length', 65536),
  integer('maxCommandForkCount', 'max_command_forks', 65536),
  integer('maxEntityCramming', 'max_entity_cramming', 24),
  integer('minecartMaxSpeed', 'max_minecart_speed', 8, 1, 1000),
  flag('mobExplosionDropDecay', 'mob_explosion_drop_decay', true),
  flag('mobGriefing', 'mob_griefing', true),
  flag('naturalRegeneration', 'natural_health_regeneration', true),
  integer('playersNetherPortalCreativeDelay', 'players_nether_portal_creative_delay', 0),
  integer('playersNetherPortalDefaultDelay', 'players_nether_portal_default_delay', 80),
  integer('playersSleepingPercentage', 'players_sleeping_percentage', 100),
  flag('projectilesCanBreakBlocks', 'projectiles_can_break_blocks', true),
  flag('pvp', 'pvp', true),
  integer('randomTickSpeed', 'random_tick_speed', 3),
  flag('reducedDebugInfo', 'reduced_debug_info', false),
  flag('sendCommandFeedback', 'send_command_feedback', true),
  flag('showDeathMessages', 'show_death_messages', true),
  integer('snowAccumulationHeight', 'max_snow_accumulation_height', 1, 0, 8),
  flag('spawnMonsters', 'spawn_monsters', true),
  integer('spawnRadius', 'respawn_radius', 10),
  flag('spawnerBlocksEnabled', 'spawner_blocks_work', true),
  flag('spectatorsGenerateChunks', 'spectators_generate_chunks', true),
  flag('tntExplodes', 'tnt_explodes', true),
  flag('tntExplosionDropDecay', 'tnt_explosion_drop_decay', false),
  flag('universalAnger', 'universal_anger', false),
  flag('waterSourceConversion', 'water_source_conversion', true),
];

export interface SpeltGameRule {
  readonly rule: GameRule;
  /** Whether a value under this spelling is the opposite of the one that a level holds. */
  readonly isInverted: boolean;
}

const fold = (spelling: string) =>
  spelling
    .toLowerCase()
    .replace(/^minecraft:/, '')
    .replaceAll('_', '');

const bySpelling = new Map<string, SpeltGameRule>(
  GAME_RULES.flatMap((rule) => [
    [fold(rule.key), { rule, isInverted: rule.isKeyInverted }],
    [fold(rule.name), { rule, isInverted: false }],
  ]),
);

/** Takes either name, in any letter case, with or without underscores and `minecraft:`. */
export function findGameRule(spelling: string): SpeltGameRule | undefined {
  return bySpelling.get(fold(spelling));
}

/** What minecraft-data does not say of the types of entity. */

const words = (list: string): string[] => list.split(/\s+/);

const TRAITS = {
  fireproof:
    words(`blaze ender_dragon end_crystal ghast magma_cube shulker strider tnt vex warden wither wither_skeleton
    zoglin zombified_piglin`),
  fixed:
    words(`area_effect_cloud block_display end_crystal evoker_fangs glow_item_frame interaction item_display item_frame
    leash_knot lightning_bolt marker ominous_item_spawner painting text_display`),
  weightless:
    words(`allay bat bee breeze_wind_charge dragon_fireball ender_dragon eye_of_ender fireball firework_rocket ghast
    happy_ghast phantom small_fireball vex wind_charge wither wither_skull`),
};

export const traitOf = (trait: keyof typeof TRAITS, name: string): boolean => TRAITS[trait].includes(name);

/** Of the types that have other than 20. A slime and a magma cube are of the smallest size. */
export const MAX_HEALTH: ReadonlyMap<string, number> = new Map(
  Object.entries({
    1: 'creaking magma_cube slime',
    3: 'cod pufferfish rabbit salmon tropical_fish',
    4: 'chicken snow_golem',
    6: 'bat parrot tadpole',
    8: 'endermite sheep silverfish wolf',
    10: 'bee cat cow dolphin fox frog ghast glow_squid goat mooshroom ocelot pig squid',
    12: 'armadillo cave_spider copper_golem',
    14: 'axolotl sniffer vex',
    15: 'nautilus skeleton_horse zombie_nautilus',
    16: 'bogged parched piglin spider',
    22: 'donkey horse llama mule trader_llama',
    24: 'evoker pillager vindicator',
    25: 'zombie_horse',
    26: 'witch',
    30: 'breeze guardian polar_bear shulker turtle',
    32: 'camel camel_husk illusioner',
    40: 'enderman hoglin zoglin',
    50: 'piglin_brute',
    80: 'elder_guardian',
    100: 'giant iron_golem ravager',
    200: 'ender_dragon',
    300: 'wither',
    500: 'warden',
  }).flatMap(([health, names]) => words(names).map((name) => [name, Number(health)] as const)),
);

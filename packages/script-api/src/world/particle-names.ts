/** Java Edition's names for the particles of Bedrock's that scripts use most. Any other name passes as it is. */

export const PARTICLES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    basic_bubble_particle: 'bubble',
    basic_crit_particle: 'crit',
    basic_flame_particle: 'flame',
    basic_portal_particle: 'portal',
    basic_smoke_particle: 'smoke',
    blue_flame_particle: 'soul_fire_flame',
    campfire_smoke_particle: 'campfire_cosy_smoke',
    critical_hit_emitter: 'crit',
    enchanting_table_particle: 'enchant',
    endrod: 'end_rod',
    explosion_particle: 'poof',
    heart_particle: 'heart',
    huge_explosion_emitter: 'explosion_emitter',
    large_explosion: 'explosion',
    lava_particle: 'lava',
    note_particle: 'note',
    sonic_explosion: 'sonic_boom',
    soul_particle: 'soul',
    totem_particle: 'totem_of_undying',
    villager_angry: 'angry_villager',
    villager_happy: 'happy_villager',
    water_splash_particle: 'splash',
  }),
);

export const particleOf = (id: string): string => PARTICLES.get(id.replace(/^minecraft:/, '')) ?? id;

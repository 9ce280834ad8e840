import { type Compound, field, listField, numberOf } from '@yeow/storage';
import type { PotionEffect } from '../entities/index.ts';
import type { ItemStack } from '../items/index.ts';
import { CONTENTS } from '../items/meta/potions.ts';
import { EFFECTS } from '../items/registries.ts';
import { keyOf } from '../materials/materials.ts';
import { FOR_EVER, plainEffect } from './kinds.ts';

/** By potion: its effect, and the ticks of the plain, the long and the strong brew. minecraft-data has no such table. */
const BREWS: Readonly<Record<string, readonly [effect: string, plain: number, long?: number, strong?: number]>> = {
  night_vision: ['night_vision', 3600, 9600],
  invisibility: ['invisibility', 3600, 9600],
  leaping: ['jump_boost', 3600, 9600, 1800],
  fire_resistance: ['fire_resistance', 3600, 9600],
  swiftness: ['speed', 3600, 9600, 1800],
  slowness: ['slowness', 1800, 4800, 400],
  water_breathing: ['water_breathing', 3600, 9600],
  healing: ['instant_health', 1],
  harming: ['instant_damage', 1],
  poison: ['poison', 900, 1800, 432],
  regeneration: ['regeneration', 900, 1800, 450],
  strength: ['strength', 3600, 9600, 1800],
  weakness: ['weakness', 1800, 4800],
  luck: ['luck', 6000],
  slow_falling: ['slow_falling', 1800, 4800],
  wind_charged: ['wind_charged', 3600],
  weaving: ['weaving', 3600],
  oozing: ['oozing', 3600],
  infested: ['infested', 3600],
};

const DURATION_SCALES: Readonly<Record<string, number>> = { lingering_potion: 0.25, tipped_arrow: 0.125 };
const MAX_TICKS = 2 ** 31 - 1;

function brewed(potion: string): PotionEffect[] {
  const [, grade, name = ''] = /^minecraft:(?:(long|strong)_)?(.*)$/.exec(keyOf(potion)) ?? [];
  const isStrong = grade === 'strong';
  if (name === 'turtle_master') {
    const ticks = grade === 'long' ? 800 : 400;
    return [plainEffect('slowness', ticks, isStrong ? 5 : 3), plainEffect('resistance', ticks, isStrong ? 3 : 2)];
  }
  const brew = Object.hasOwn(BREWS, name) ? BREWS[name] : undefined;
  if (!brew) return [];
  const [effect, plain, long = plain, strong = plain] = brew;
  if (isStrong) return [plainEffect(effect, strong, name === 'slowness' ? 3 : 1)];
  return [plainEffect(effect, grade ? long : plain)];
}

/** Of an effect as vanilla saves it. None if its type is unknown. */
export function readEffect(saved: Compound, defaultTicks = 0): PotionEffect[] {
  const type = keyOf(field(saved, 'id', 'string') ?? '');
  if (!EFFECTS.has(type)) return [];
  const showsParticles = numberOf(saved.show_particles) !== 0;
  const effect = {
    type,
    amplifier: (numberOf(saved.amplifier) ?? 0) & 0xff,
    ticksLeft: Math.max(FOR_EVER, (numberOf(saved.duration) ?? defaultTicks) | 0),
    isAmbient: !!numberOf(saved.ambient),
    showsParticles,
    showsIcon: !!(numberOf(saved.show_icon) ?? showsParticles),
  };
  return [effect];
}

/** What a potion of any kind or a tipped arrow gives, for `PotionEffects.administer`. */
export function effectsOfPotion({ type, components }: ItemStack): PotionEffect[] {
  const nbt = components?.nbt;
  const contents = field(nbt, CONTENTS, 'compound');
  const potion = field(contents, 'potion', 'string') ?? field(nbt, CONTENTS, 'string');
  const custom = listField(contents, 'custom_effects', 'compound').flatMap((saved) => readEffect(saved));
  const scale = numberOf(nbt?.['minecraft:potion_duration_scale']) ?? DURATION_SCALES[type.name] ?? 1;
  const scaled = (ticks: number): number => Math.min(Math.max(1, Math.floor(ticks * scale) || 1), MAX_TICKS);
  return [...(potion ? brewed(potion) : []), ...custom].map((effect) =>
    effect.ticksLeft > 0 ? { ...effect, ticksLeft: scaled(effect.ticksLeft) } : effect,
  );
}

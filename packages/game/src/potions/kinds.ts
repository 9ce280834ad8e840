import { TaskError } from '@yeow/catalogue';
import type { Condition, Living, PotionEffect } from '../entities/index.ts';
import { EFFECTS } from '../items/registries.ts';
import { keyOf } from '../materials/materials.ts';

export const FOR_EVER = -1;

/** Matches the names of those types of entity. */
export const UNDEAD =
  /skeleton|zombie|zombified|^(bogged|camel_husk|drowned|husk|parched|phantom|stray|wither|zoglin)$/;

/** Takes any letter case, and a key without its `minecraft:`. */
export function effectType(spelling: string): string {
  const type = keyOf(spelling);
  if (!EFFECTS.has(type)) throw new TaskError(`Unknown potion effect: ${spelling}`);
  return type;
}

/** As food and potions give it. `name` has no namespace. */
export function plainEffect(name: string, ticksLeft: number, amplifier = 0): PotionEffect {
  return { type: `minecraft:${name}`, amplifier, ticksLeft, isAmbient: false, showsParticles: true, showsIcon: true };
}

/** From a potion it acts once. Given with a duration, it acts in each tick. */
export const isInstant = (type: string): boolean => /^minecraft:(instant_|saturation)/.test(type);

export const isUndead = (entity: Living): boolean => entity.kind === 'figure' && UNDEAD.test(entity.type.name);

export function isImmune(entity: Living, type: string): boolean {
  if (entity.kind === 'player') return false;
  if (type === 'minecraft:poison') return isUndead(entity) || entity.type.name.endsWith('spider');
  if (type === 'minecraft:wither') return /^wither(_skeleton)?$/.test(entity.type.name);
  return type === 'minecraft:regeneration' && isUndead(entity);
}

/** What Speed and Slowness make of a walking speed of 1. */
export function speedFactor(condition: Condition): number {
  return (1 + 0.2 * condition.levelOf('speed')) * Math.max(0, 1 - 0.15 * condition.levelOf('slowness'));
}

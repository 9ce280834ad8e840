import type { Displays } from '../displays/index.ts';
import { isFriendlyFire } from '../displays/teams.ts';
import { isLiving, type Living } from '../entities/index.ts';
import type { GameSettings } from '../settings.ts';
import type { Blow } from './blow.ts';
import { hasTrait } from './damage-types.ts';

export interface ExemptionParts {
  readonly settings: GameSettings;
  readonly displays: Displays;
}

/** The game rules that spare players, each with its kind of harm. */
const RULES = [
  ['fallDamage', 'fall'],
  ['fireDamage', 'fire'],
  ['drowningDamage', 'drowning'],
] as const;

/** Whether such a blow does not touch it at all, so that no event is raised. */
export function isExempt(victim: Living, blow: Blow, { settings, displays }: ExemptionParts): boolean {
  if (hasTrait(blow, 'absolute')) return false;
  const { condition, world } = victim;
  if (condition.isInvulnerable) return true;
  // Health may have sunk while the blow was parked.
  if (blow.cause === 'POISON' && victim.health <= 1) return true;
  const isFire = hasTrait(blow, 'fire');
  if (isFire && condition.levelOf('fire_resistance') > 0) return true;
  if (victim.kind === 'figure') return victim.type.name === 'armor_stand' || (isFire && victim.type.isFireproof);

  const { rules, difficulty } = world.level;
  if (victim.gameMode === 'creative' || victim.gameMode === 'spectator') return true;
  if (RULES.some(([rule, trait]) => hasTrait(blow, trait) && !rules.isOn(rule))) return true;
  if (difficulty === 'peaceful' && followsDifficulty(blow)) return true;
  const { attacker } = blow;
  if (attacker?.kind !== 'player' || attacker === victim) return false;
  return settings.pvp === false || !rules.isOn('pvp') || isFriendlyFire(displays.boards, attacker, victim);
}

/** The blow's amount at the difficulty of the victim's world. */
export function scaledAmount(victim: Living, blow: Blow): number {
  const { amount } = blow;
  if (victim.kind !== 'player' || !followsDifficulty(blow)) return amount;
  const { difficulty } = victim.world.level;
  if (difficulty === 'easy') return Math.min(amount / 2 + 1, amount);
  return difficulty === 'hard' ? amount * 1.5 : amount;
}

function followsDifficulty(blow: Blow): boolean {
  return hasTrait(blow, 'blast') || (blow.attacker?.kind === 'figure' && isLiving(blow.attacker));
}

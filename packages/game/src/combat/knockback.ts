import { gearOf, type Living, type Subjects } from '../entities/index.ts';
import { attributeOf } from './attributes.ts';
import type { Blow } from './blow.ts';

/** Of an ordinary hit. It is also the fastest that one throws its victim up, in blocks per tick. */
export const USUAL_KNOCKBACK = 0.4;

/** The knockback resistance of the types that have some by nature. */
const STEADY = new Map(
  Object.entries({ iron_golem: 1, warden: 1, shulker: 1, ravager: 0.75, hoglin: 0.6, zoglin: 0.6 }),
);

export interface KnockbackParts {
  readonly subjects: Subjects;
  random(): number;
}

export function knockBack(victim: Living, knockback: NonNullable<Blow['knockback']>, parts: KnockbackParts): void {
  const steadiness = victim.kind === 'figure' ? STEADY.get(victim.type.name) : 0;
  const strength = knockback.strength * (1 - attributeOf(gearOf(victim), 'knockback_resistance', steadiness ?? 0, 1));
  if (strength <= 0) return;
  const { location, velocity, isOnGround } = parts.subjects.of(victim);
  const [dx, dz] = [location.x - knockback.from.x, location.z - knockback.from.z];
  const angle = dx === 0 && dz === 0 ? parts.random() * 2 * Math.PI : Math.atan2(dz, dx);
  // Vanilla's server does not count a player's own walking, and players know their knockback by feel.
  const kept = victim.kind === 'player' ? 0 : 0.5;
  parts.subjects.push(victim, {
    x: velocity.x * kept + Math.cos(angle) * strength,
    y: isOnGround ? Math.min(USUAL_KNOCKBACK, velocity.y * kept + strength) : velocity.y,
    z: velocity.z * kept + Math.sin(angle) * strength,
  });
}

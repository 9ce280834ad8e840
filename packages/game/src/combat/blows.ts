import type { AnyEntity } from '../entities/index.ts';
import type { Blow } from './blow.ts';
import { USUAL_KNOCKBACK } from './knockback.ts';

/** An ordinary hit, or plain harm without an attacker. */
export function blowBy(attacker: AnyEntity | undefined, amount: number): Blow {
  if (!attacker) return { type: 'generic', amount };
  const type = attacker.kind === 'player' ? 'player_attack' : 'mob_attack';
  return { type, amount, attacker, knockback: { from: attacker.location, strength: USUAL_KNOCKBACK } };
}

import type { Blow, Damage } from '../combat/index.ts';
import type { Living } from '../entities/index.ts';
import { type Dose, isUndead, type PotionEffects } from '../potions/index.ts';
import { FULL_FOOD, type Hunger } from './hunger.ts';
import type { Pacing } from './pacing.ts';

const EXHAUSTION_PER_LEVEL = 0.005;
/** Doubling it further changes nothing for any body. */
const MAX_DOUBLINGS = 24;

interface Parts {
  readonly potionEffects: PotionEffects;
  readonly damage: Damage;
  readonly hunger: Hunger;
  readonly pacing: Pacing;
}

/** Tells `PotionEffects` what the effects on health and food do. */
export function definePulses({ potionEffects, damage, hunger, pacing }: Parts): void {
  const every = (intervalTicks: number, name: string, act: (entity: Living, amplifier: number, dose?: Dose) => void) =>
    potionEffects.define(name, { intervalTicks, act });

  /** A potion acts once, so it needs no pacing. */
  function strike(entity: Living, heals: boolean, amplifier: number, dose?: Dose): void {
    const { share = 1, attacker, projectile } = dose ?? {};
    const amount = Math.round(share * (heals ? 4 : 6) * 2 ** Math.min(amplifier, MAX_DOUBLINGS));
    if (amount === 0) return;
    const blow: Blow = { type: projectile ? 'indirect_magic' : 'magic', amount, attacker, projectile };
    if (dose) pacing.detach(heals ? damage.heal(entity, amount, 'MAGIC') : damage.hurt(entity, blow));
    else if (heals) pacing.heal(entity, amount, 'MAGIC');
    else pacing.hurt(entity, blow);
  }

  every(1, 'instant_health', (entity, amplifier, dose) => strike(entity, !isUndead(entity), amplifier, dose));
  every(1, 'instant_damage', (entity, amplifier, dose) => strike(entity, isUndead(entity), amplifier, dose));
  every(50, 'regeneration', (entity) => pacing.heal(entity, 1, 'MAGIC_REGEN'));
  every(40, 'wither', (entity) => pacing.hurt(entity, { type: 'wither', amount: 1 }));
  every(25, 'poison', (entity) => {
    if (entity.health > 1) pacing.hurt(entity, { type: 'magic', cause: 'POISON', amount: 1 });
  });
  every(1, 'hunger', (entity, amplifier) => {
    if (entity.kind === 'player') entity.exhaustion += EXHAUSTION_PER_LEVEL * (amplifier + 1);
  });
  every(1, 'saturation', (entity, amplifier) => {
    if (entity.kind !== 'player' || Math.min(entity.vitals.food, entity.vitals.saturation) >= FULL_FOOD) return;
    pacing.attempt(entity, 'saturation', () => hunger.feed(entity, amplifier + 1, 2 * (amplifier + 1)), 0);
  });
}

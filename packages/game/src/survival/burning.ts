import { type Conditions, isLiving, isPresent } from '../entities/index.ts';
import { isTicking } from '../potions/index.ts';
import { CONTACT, type Contacts } from './contacts.ts';
import type { Pacing } from './pacing.ts';

const BURN_INTERVAL_TICKS = 20;
/** The sky is looked for this often, since that reads a whole column. */
const RAIN_INTERVAL_TICKS = 10;

export interface BurningParts {
  readonly conditions: Conditions;
  readonly contacts: Contacts;
  readonly pacing: Pacing;
}

/** One tick of the fire on entities of every kind. */
export function burn({ conditions, contacts, pacing }: BurningParts): void {
  for (const entity of conditions.afflicted) {
    const { fireTicks, ticksLived } = entity.condition;
    if (fireTicks === 0 || !isPresent(entity) || !isTicking(entity)) continue;
    const { world } = entity;
    const met = contacts.within(world, entity.box);
    const looksUp = (ticksLived + entity.entityId) % RAIN_INTERVAL_TICKS === 0;
    const isOut = met & CONTACT.water || (looksUp && contacts.isInRain(world, entity.location));
    conditions.setFireTicks(entity, isOut ? 0 : fireTicks - 1);
    // Where it stands in the flames, those hurt it instead.
    const hurts = !isOut && fireTicks % BURN_INTERVAL_TICKS === 0 && !(met & (CONTACT.lava | CONTACT.fire));
    if (hurts && isLiving(entity)) pacing.hurt(entity, { type: 'on_fire', amount: 1 });
  }
}

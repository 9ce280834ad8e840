import { gearOf, type Living } from '../entities/index.ts';
import { enchantmentLevel } from '../items/index.ts';
import { FULL_AIR_TICKS } from '../players/player.ts';
import { isUndead } from '../potions/index.ts';
import { CONTACT, type Contacts } from './contacts.ts';

/** With this much air a body is hurt, and starts again from 0. */
export const DROWNING_AIR_TICKS = -20;

const REFILL_PER_TICK = 4;
const HELMET = 5;
/** How far below the top of a player's body the eyes are. */
const BROW = 0.18;
const CRAWLING_EYES = 0.4;
const GILLED = /^(axolotl|cod|dolphin|frog|nautilus|salmon|tadpole|turtle)$|(fish|squid|guardian|r_golem|n_golem)$/;
const AIR_EFFECTS = ['water_breathing', 'conduit_power', 'breath_of_the_nautilus'];

/** The contacts at its eyes. A player with no room to stand crawls, which their client does not tell. */
export function contactAtEyes(entity: Living, contacts: Contacts): number {
  const { world } = entity;
  if (entity.kind === 'figure') {
    const { x, y, z, height } = entity.body;
    return contacts.at(world, x, y + 0.85 * height, z);
  }
  const { x, y, z } = entity.location;
  const upright = contacts.at(world, x, entity.box[4] - BROW, z);
  return upright & CONTACT.wall ? contacts.at(world, x, y + CRAWLING_EYES, z) : upright;
}

/** Whether it gets no air, with these contacts at its eyes. */
export function isStifled(entity: Living, atEyes: number): boolean {
  if (!(atEyes & CONTACT.water) || atEyes & CONTACT.bubbles) return false;
  return entity.kind === 'player' || !(isUndead(entity) || GILLED.test(entity.type.name));
}

export const refilled = (airTicks: number): number => Math.min(airTicks + REFILL_PER_TICK, FULL_AIR_TICKS);

/** The air that is left after a tick under water. */
export function afterHolding(entity: Living, airTicks: number, random: () => number): number {
  if (AIR_EFFECTS.some((name) => entity.condition.levelOf(name) > 0)) return refilled(airTicks);
  const respiration = enchantmentLevel(gearOf(entity)[HELMET], 'respiration');
  return respiration > 0 && random() >= 1 / (respiration + 1) ? airTicks : airTicks - 1;
}

import type { CheckedFields } from '../shapes.ts';
import { advancementEvents } from './advancement.ts';
import { blockEvents } from './block.ts';
import { bodyEvents } from './body.ts';
import { combatEvents } from './combat.ts';
import { dropEvents } from './drop.ts';
import { entityEvents } from './entity.ts';
import { explosionEvents } from './explosion.ts';
import { fluidEvents } from './fluid.ts';
import { growthEvents } from './growth.ts';
import { hungerEvents } from './hunger.ts';
import { inventoryEvents } from './inventory.ts';
import { playerEvents } from './player.ts';
import { projectileEvents } from './projectile.ts';
import { screenEvents } from './screen.ts';
import { serverEvents } from './server.ts';
import { targetEvents } from './target.ts';

export const events = {
  ...playerEvents,
  ...bodyEvents,
  ...screenEvents,
  ...inventoryEvents,
  ...dropEvents,
  ...blockEvents,
  ...entityEvents,
  ...combatEvents,
  ...hungerEvents,
  ...projectileEvents,
  ...targetEvents,
  ...explosionEvents,
  ...fluidEvents,
  ...growthEvents,
  ...advancementEvents,
  ...serverEvents,
};

type Events = typeof events;

export type EventName = keyof Events;
export type EventFields<E extends EventName> = CheckedFields<Events[E]['fields']>;
export type EventMods<E extends EventName> = Partial<CheckedFields<Events[E]['mods']>>;
export type IsCancellable<E extends EventName> = Events[E]['cancellable'];

export function isEventName(name: string): name is EventName {
  return Object.hasOwn(events, name);
}

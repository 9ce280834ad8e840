import type { CheckedFields } from '../shapes.ts';
import { blockEvents } from './block.ts';
import { bodyEvents } from './body.ts';
import { dropEvents } from './drop.ts';
import { inventoryEvents } from './inventory.ts';
import { playerEvents } from './player.ts';
import { screenEvents } from './screen.ts';
import { serverEvents } from './server.ts';

export const events = {
  ...playerEvents,
  ...bodyEvents,
  ...screenEvents,
  ...inventoryEvents,
  ...dropEvents,
  ...blockEvents,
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

import type { TaskFamily } from '../declare.ts';
import { bool, done, optional, type Shape, string, withDefault } from '../shapes.ts';
import { callbackId } from '../values.ts';

/** Each mod is checked on its own against its event, so that one bad value does not void the others. */
const mods: Shape<unknown> = { schema: {}, notation: 'object?', optional: true };

export const eventTasks = {
  'event.subscribe': {
    doc: 'Sends events of a type to a persistent callback. A type that is not in the contract only draws a warning.',
    servedBy: 'runtime',
    params: {
      eventType: string,
      callbackId,
      late: withDefault(bool, false),
      observe: withDefault(bool, false),
      guard: withDefault(bool, false),
    },
    result: done,
  },
  'event.unsubscribe': {
    doc: "Ends one subscription or, without `callbackId`, all of the plugin's to that type.",
    servedBy: 'runtime',
    params: { eventType: string, callbackId: optional(callbackId) },
    result: done,
  },
  'event.complete': {
    doc: 'Answers an event. A late or repeated answer is ignored.',
    servedBy: 'runtime',
    params: { eventId: string, mods },
    result: done,
  },
} as const satisfies TaskFamily<'event'>;

import type { EventFields, EventMods, EventName } from '@yeow/catalogue';
import type { Callback } from '../describe/types.ts';
import { ask } from './link.ts';
import type { Subscription } from './requests.ts';
import { entries, originOf } from './units.ts';

const { parse } = JSON;

/** One event, as one handler meets it. */
export interface Occurrence<E extends EventName = EventName> {
  /** With the changes that were made to them. `cancelled` is only ever true in a before handler. */
  readonly fields: EventFields<E> & { readonly cancelled: boolean };
  /** Takes effect at once, so it stands if the handler then throws. Ignored once the handler has returned. */
  answer(changes: EventMods<E> & { readonly cancelled?: boolean }): void;
}

/** Returns the undo. `callback` is the script's function that the handler calls. */
export function listen<E extends EventName>(
  subscription: Subscription & { readonly event?: E | undefined },
  handler: (occurrence: Occurrence<E>) => void,
  callback?: Pick<Callback, 'identity' | 'code'>,
): () => void {
  const id = ask('subscribe', subscription);
  const { stage, signal } = subscription;
  let open: Occurrence<E> | undefined;
  entries.set(id, {
    what: `a handler of ${signal}`,
    origin: callback && originOf(callback),
    runs: callback?.identity,
    enter(payload = '{}') {
      const occurrence: Occurrence<E> = {
        fields: parse(payload),
        answer(changes) {
          if (open !== occurrence) return;
          ask('answer', changes);
          Object.assign(occurrence.fields, changes);
        },
      };
      if (stage === 'before') open = occurrence;
      try {
        handler(occurrence);
      } finally {
        open = undefined;
      }
    },
  });
  return () => {
    if (entries.delete(id)) ask('unsubscribe', id);
  };
}

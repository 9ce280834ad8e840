import type { Callback } from '../describe/types.ts';
import { listen, type Occurrence } from '../run/listen.ts';
import type { EventHandle, Stage } from './fields.ts';
import type { Narrowing, Signal } from './signal.ts';

export type Handler = Callback<{ event: EventHandle<unknown> }>;

/** The handlers of one signal at one stage. */
export class Subscriptions {
  readonly #name: string;
  readonly #stage: Stage;
  readonly #signal: Signal;
  readonly #eventClass: string;
  /** By the handler's identity. */
  readonly #undos = new Map<unknown, readonly (() => void)[]>();

  constructor(name: string, stage: Stage, signal: Signal, eventClass: string) {
    this.#name = name;
    this.#stage = stage;
    this.#signal = signal;
    this.#eventClass = eventClass;
  }

  add(handler: Handler, narrowing: Narrowing<never> = {}): void {
    if (this.#undos.has(handler.identity)) return;
    const { events, moment, where, when, split } = this.#signal;
    const deliver = ({ fields, answer }: Occurrence): void => {
      if (when?.(fields as never) === false || narrowing.when?.(fields as never) === false) return;
      for (const part of split?.(fields as never) ?? [fields]) {
        // It may unsubscribe between two parts.
        if (this.#undos.get(handler.identity) !== undos) return;
        handler.call({ event: { facade: this.#eventClass, fields: part, answer } });
      }
    };
    const undos: (() => void)[] = [];
    this.#undos.set(handler.identity, undos);
    try {
      if (moment === 'unload') undos.push(listen({ signal: this.#name, stage: 'unload' }, deliver, handler));
      else if (moment) undos.push(listen({ signal: moment, stage: 'after' }, deliver, handler));
      const subscription = { signal: this.#name, stage: this.#stage, where: { ...where, ...narrowing.where } };
      for (const event of events) undos.push(listen({ ...subscription, event }, deliver, handler));
    } catch (error) {
      this.remove(handler);
      throw error;
    }
  }

  remove({ identity }: Handler): void {
    for (const undo of this.#undos.get(identity) ?? []) undo();
    this.#undos.delete(identity);
  }
}

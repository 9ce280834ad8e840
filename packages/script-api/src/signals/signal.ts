import type { EventFields, EventName, IsCancellable } from '@yeow/catalogue';
import type { Type } from '../describe/types.ts';
import type { Subscription } from '../run/requests.ts';
import type { EventMember, Stage, Staged } from './fields.ts';

/** Narrows a subscription. The main thread applies `where`, so what it turns away costs the script nothing. */
export interface Narrowing<F> {
  readonly where?: Subscription['where'];
  readonly when?: ((fields: F) => boolean) | undefined;
}

/** The options of `subscribe`. */
export interface Filter<F> {
  readonly type: Type;
  readonly narrow: (options: never) => Narrowing<F>;
}

export const filter = <F, T>(type: Type<T>, narrow: (options: T) => Narrowing<F>): Filter<F> => ({ type, narrow });

type EventMembers<F> = Readonly<Record<string, EventMember<F> | Staged<F>>>;

interface Extras<F> {
  readonly filter?: Filter<F>;
  /** The fields of Bedrock's event that we lack. */
  readonly lacks?: string;
  /** Makes several of Bedrock's events of one of the game's. */
  readonly split?: (fields: F) => readonly F[];
  /** The event's class, where Bedrock does not name it after the signal. */
  readonly eventClass?: string;
}

export interface Signal extends Narrowing<never>, Omit<Extras<never>, 'split'> {
  readonly split?: (fields: never) => readonly unknown[];
  readonly doc: string;
  /** The game's events that raise it. One of the run's own life has none. */
  readonly events: readonly EventName[];
  /** When such a one comes. */
  readonly moment?: 'startup' | 'worldLoad' | 'unload';
  /** Whether it is among `beforeEvents`, `afterEvents`, or both. */
  readonly stages: readonly Stage[];
  readonly fields: EventMembers<never>;
}

/** By the name that scripts use. */
export type Signals = Readonly<Record<string, Signal>>;

export type FieldsOf<E extends EventName> = E extends unknown
  ? EventFields<E> & (IsCancellable<E> extends true ? { readonly cancelled: boolean } : unknown)
  : never;

/** Starts a row of the table: `on('playerChat').both(doc, fields)`. */
export function on<E extends EventName>(event: E | readonly E[], narrowing: Narrowing<FieldsOf<E>> = {}) {
  const events = [event].flat() as E[];
  const at =
    (...stages: Stage[]) =>
    (doc: string, fields: EventMembers<FieldsOf<E>>, extras?: Extras<FieldsOf<E>>): Signal => ({
      doc,
      events,
      stages,
      fields,
      ...narrowing,
      ...extras,
    });
  return { before: at('before'), after: at('after'), both: at('before', 'after') };
}

export function lifecycle(moment: Signal['moment'], stage: Stage, doc: string, extras?: Extras<never>): Signal {
  return { doc, events: [], moment, stages: [stage], fields: {}, ...extras };
}

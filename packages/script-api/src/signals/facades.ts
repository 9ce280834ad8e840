/** Turns a table of signals into classes: one for the group, and for each signal its own and its event's. */
import { type Facade, facade, membersOf, type Property } from '../describe/facade.ts';
import { callback, type Handle, instance, nothing, optional } from '../describe/types.ts';
import type { EventHandle, EventMember, Stage } from './fields.ts';
import type { Signal, Signals } from './signal.ts';
import { Subscriptions } from './subscriptions.ts';

const { property, method } = membersOf<Handle>();

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export interface SignalGroup {
  readonly facades: readonly Facade[];
  /** The owner's `beforeEvents` or `afterEvents`. */
  readonly property: Property<Handle>;
}

const DOCS = {
  before: "Signals whose handlers run ahead of what they announce. Those of the world's cannot change the world.",
  after: 'Signals whose handlers run in the script phase, for what has happened.',
};

export function signalGroup(owner: 'World' | 'System', stage: Stage, signals: Signals, lacks: string): SignalGroup {
  const facades: Facade[] = [];
  const members: Record<string, Property<Handle>> = {};
  for (const [name, signal] of Object.entries(signals)) {
    if (!signal.stages.includes(stage)) continue;
    const event = eventFacade(signal.eventClass ?? `${capitalised(name)}${capitalised(stage)}Event`, stage, signal);
    const own = signalFacade(name, stage, signal, event.name);
    facades.push(event, own);
    members[name] = leadingTo(own);
  }
  const name = `${owner}${capitalised(stage)}Events`;
  const group = facade<Handle>({ name, doc: DOCS[stage], key: () => '', members, lacks });
  return { facades: [...facades, group], property: leadingTo(group) };
}

const leadingTo = ({ name, doc }: Facade): Property<Handle> => property(doc, instance(name), () => ({ facade: name }));

function eventFacade(name: string, stage: Stage, { doc, fields, lacks = '' }: Signal): Facade {
  const members: Record<string, EventMember<never>> = {};
  for (const [key, given] of Object.entries(fields)) {
    const field = 'kind' in given ? given : given[stage];
    if (field) members[key] = stage === 'before' || field.kind === 'method' ? field : { ...field, set: undefined };
  }
  return facade<EventHandle<never>>({ name, doc, members, lacks });
}

function signalFacade(name: string, stage: Stage, signal: Signal, eventClass: string): Facade {
  const { doc, filter } = signal;
  const subscriptions = new Subscriptions(name, stage, signal, eventClass);
  const handler = callback({ event: instance<EventHandle<unknown>>(eventClass) });
  const subscribing = 'Returns the handler. One that is subscribed already stays as it is.';
  const subscribe = filter
    ? method(subscribing, { callback: handler, options: optional(filter.type) }, handler, (_, args) => {
        subscriptions.add(args.callback, filter.narrow((args.options ?? {}) as never));
        return args.callback;
      })
    : method(subscribing, { callback: handler }, handler, (_, args) => {
        subscriptions.add(args.callback);
        return args.callback;
      });
  const unsubscribe = method(
    'It is not called again, even for what is queued.',
    { callback: handler },
    nothing,
    (_, args) => subscriptions.remove(args.callback),
  );
  return facade<Handle>({ name: `${eventClass}Signal`, doc, key: () => '', members: { subscribe, unsubscribe } });
}

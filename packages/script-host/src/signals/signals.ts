import {
  type Checks,
  type EventListener,
  type EventName,
  events,
  type GameHost,
  mergeMods,
  TaskError,
  type Verdict,
  withVerdict,
} from '@yeow/catalogue';
import type { ScriptRun, ScriptScheduler } from '@yeow/scheduler';
import type { Subscription } from '@yeow/script-api';
import { castOf } from './cast.ts';

/** What an after event's subscribers are chosen by. */
interface Facts {
  readonly event: EventName;
  readonly fields: object;
}

interface Subscriber extends Subscription {
  readonly run: ScriptRun;
  readonly id: number;
}

/** The scripts' subscribers to one game event. The lists are replaced, never changed. */
interface Audience {
  before: readonly Subscriber[];
  after: readonly Subscriber[];
  /** Those of `after`, once each. */
  signals: readonly string[];
  readonly listening: Disposable;
}

const matches = ({ where = {} }: Subscription, fields: object): boolean =>
  Object.entries(where).every(([name, values]) => values.includes(Reflect.get(fields, name) ?? null));

/** Brings the game's events to scripts. It listens for just those that have a subscriber, so the rest cost nothing. */
export class Signals {
  readonly #host: GameHost;
  readonly #scheduler: ScriptScheduler;
  readonly #checks: Checks;
  readonly #audiences = new Map<EventName, Audience>();
  /** The event that a before handler is judging. */
  #hearing: { readonly event: EventName; verdict: Verdict<EventName> } | undefined;

  constructor(host: GameHost, scheduler: ScriptScheduler, checks: Checks) {
    this.#host = host;
    this.#scheduler = scheduler;
    this.#checks = checks;
  }

  /** Disposing ends what is kept here. The run is told apart, since its unload handlers outlast that. */
  subscribe(run: ScriptRun, subscription: Subscription): Disposable & { readonly id: number } {
    const { signal, stage, event } = subscription;
    if (stage === 'unload' || event === undefined) {
      return { id: stage === 'unload' ? run.subscribeUnload() : run.subscribe(signal), [Symbol.dispose]() {} };
    }
    const accepts = (facts: object): boolean =>
      (facts as Facts).event === event && matches(subscription, (facts as Facts).fields);
    const id = stage === 'before' ? run.subscribeBefore() : run.subscribe(signal, accepts);
    const subscriber = { ...subscription, run, id };
    this.#change(event, stage, (all) => [...all, subscriber]);
    return { id, [Symbol.dispose]: () => this.#change(event, stage, (all) => all.filter((one) => one !== subscriber)) };
  }

  /** From the before handler that is running. It may take back an earlier handler's cancel. */
  answer(changes: object): void {
    const hearing = this.#hearing;
    if (!hearing) throw new TaskError('Only a before handler can change an event.', 'IllegalStateException');
    const { cancelled, mods, problems } = this.#checks.answer(hearing.event, changes);
    if (problems.length > 0) throw new TaskError(problems.join('; '));
    hearing.verdict = {
      cancelled: 'cancelled' in changes ? cancelled : hearing.verdict.cancelled,
      mods: mergeMods(hearing.verdict.mods as object, mods as object),
    };
  }

  #snapshot(event: EventName, fields: object, verdict: Verdict<EventName>): string {
    const shown = withVerdict(event, fields, verdict);
    return JSON.stringify(Object.assign(shown, { cast: castOf(this.#host.tasks, event, shown) }));
  }

  #change(
    event: EventName,
    stage: 'before' | 'after',
    change: (all: readonly Subscriber[]) => readonly Subscriber[],
  ): void {
    const audience = this.#audiences.get(event) ?? this.#listen(event);
    audience[stage] = change(audience[stage]);
    audience.signals = [...new Set(audience.after.map(({ signal }) => signal))];
    if (audience.before.length + audience.after.length > 0) return;
    audience.listening[Symbol.dispose]();
    this.#audiences.delete(event);
  }

  #listen(event: EventName): Audience {
    const listener: EventListener<EventName> = {
      judge: (fields, soFar) => {
        if (!audience.before.some((subscriber) => matches(subscriber, fields))) return soFar;
        return this.#scheduler.gate(
          () => this.#hear(event, audience.before, fields, soFar),
          () => ({ ...soFar, cancelled: events[event].cancellable }),
        );
      },
      observe: (fields, outcome) => {
        if (outcome.cancelled) return undefined;
        let text: string | undefined;
        const take = (): string => (text ??= this.#snapshot(event, fields, outcome));
        for (const signal of audience.signals) this.#scheduler.publish(signal, { event, fields } satisfies Facts, take);
        return undefined;
      },
    };
    const listening = this.#host.listen(event, listener, { first: true });
    const audience: Audience = { before: [], after: [], signals: [], listening };
    this.#audiences.set(event, audience);
    return audience;
  }

  #hear(
    event: EventName,
    subscribers: readonly Subscriber[],
    fields: object,
    soFar: Verdict<EventName>,
  ): Verdict<EventName> {
    const hearing = { event, verdict: soFar };
    this.#hearing = hearing;
    try {
      for (const subscriber of subscribers) {
        if (matches(subscriber, fields))
          subscriber.run.enterBefore(subscriber.id, this.#snapshot(event, fields, hearing.verdict));
      }
      return hearing.verdict;
    } finally {
      this.#hearing = undefined;
    }
  }
}

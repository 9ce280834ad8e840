import {
  type Caller,
  type EventFields,
  type EventListener,
  type EventName,
  events,
  type ListenOptions,
  type Log,
  type Verdict,
} from '@yeow/catalogue';
import { andThen, type Eventually } from './eventually.ts';
import { logFailure } from './failure.ts';
import type { Immediacy } from './immediacy.ts';

const UNOPPOSED = Object.freeze({ cancelled: false, mods: Object.freeze({}) });

/** The outcome of an action whose subject changed while it was parked. */
export const OVERTAKEN = Object.freeze({ cancelled: true, mods: Object.freeze({}) });

/** An action, as its listeners meet it. */
export interface Proposal<E extends EventName> {
  /** Called only if somebody listens. */
  fields(): EventFields<E>;
  /** Applies or refuses the action, and returns the outcome if that differs from the verdict. */
  settle(verdict: Verdict<E>): Verdict<E> | undefined;
  readonly cause?: Caller | undefined;
  /** Makes the result wait for the observers too. */
  readonly awaitsObservers?: boolean;
}

interface Entry<E extends EventName> {
  readonly listener: EventListener<E>;
  readonly isFirst: boolean;
}

/** Whether the verdict decides what a task does, so that the task has to wait for it. */
const isDecisive = (type: EventName): boolean => events[type].cancellable || type === 'permissionCheck';

/** Puts actions before their listeners. The result is a promise only if a listener's answer is one. */
export class Events {
  readonly #log: Log;
  readonly #immediacy: Immediacy;
  /** The lists are replaced, never changed, so an event under way keeps the listeners that it started with. */
  readonly #listeners = new Map<EventName, readonly unknown[]>();

  constructor(log: Log, immediacy: Immediacy) {
    this.#immediacy = immediacy;
    this.#log = log;
  }

  listen<E extends EventName>(type: E, listener: EventListener<E>, { first = false }: ListenOptions = {}): Disposable {
    const entry = { listener, isFirst: first };
    const entries = this.#entries(type);
    const place = first ? entries.findLastIndex(({ isFirst }) => isFirst) + 1 : entries.length;
    this.#listeners.set(type, entries.toSpliced(place, 0, entry));
    return {
      [Symbol.dispose]: () => {
        const others = this.#entries(type).filter((other) => other !== entry);
        this.#listeners.set(type, others);
      },
    };
  }

  raise<E extends EventName>(type: E, proposal: Proposal<E>): Eventually<Verdict<E>> {
    const entries = this.#entries(type);
    if (entries.length === 0) return proposal.settle(UNOPPOSED) ?? UNOPPOSED;

    const fields = proposal.fields();
    let verdict: Eventually<Verdict<E>> = UNOPPOSED;
    const judges = this.#immediacy.isOn && isDecisive(type) ? [] : entries;
    for (const { listener } of judges) {
      verdict = andThen<Verdict<E>, Verdict<E>>(verdict, (soFar) =>
        this.#survive(type, soFar, () => listener.judge(fields, soFar, proposal.cause)),
      );
    }
    return andThen<Verdict<E>, Verdict<E>>(verdict, (final) => {
      const outcome = proposal.settle(final) ?? final;
      const observing = entries
        .map(({ listener }) => this.#survive<unknown>(type, undefined, () => listener.observe(fields, outcome)))
        .filter((result) => result instanceof Promise);
      return proposal.awaitsObservers && observing.length > 0 ? Promise.all(observing).then(() => outcome) : outcome;
    });
  }

  #entries<E extends EventName>(type: E): readonly Entry<E>[] {
    return (this.#listeners.get(type) ?? []) as readonly Entry<E>[];
  }

  #survive<T>(type: EventName, fallback: T, call: () => Eventually<T>): Eventually<T> {
    const recover = (error: unknown): T => {
      logFailure(this.#log, `A listener of ${type}`, error);
      return fallback;
    };
    try {
      const result = this.#immediacy.aside(call);
      return result instanceof Promise ? result.catch(recover) : result;
    } catch (error) {
      return recover(error);
    }
  }
}

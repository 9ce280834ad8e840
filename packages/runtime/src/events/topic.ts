import {
  type Caller,
  type EventFields,
  type EventListener,
  type EventName,
  type Verdict,
  withVerdict,
} from '@yeow/catalogue';
import { isParting, type Jury } from './jury.ts';
import type { Subscription } from './round.ts';

/** All plugins' subscriptions to one type of event, as one listener of the game. */
export class Topic<E extends EventName> implements EventListener<E> {
  /** The plugins that guard this event, and are not there to judge it. */
  readonly absentGuards = new Set<{ readonly name: string }>();
  readonly #type: E;
  readonly #jury: Jury;
  readonly #concurrent: boolean;
  /** In load order, then in order of subscription. Replaced, never changed, as open events still use the old lists. */
  #all: readonly Subscription[] = [];
  #panels: readonly (readonly Subscription[])[] = [];
  #observers: readonly Subscription[] = [];

  constructor(type: E, jury: Jury, concurrentEvents: boolean) {
    this.#type = type;
    this.#jury = jury;
    this.#concurrent = concurrentEvents || type === 'permissionCheck';
  }

  get isEmpty(): boolean {
    return this.#all.length === 0 && this.absentGuards.size === 0;
  }

  add(subscription: Subscription): void {
    this.#replace([...this.#all, subscription].sort((a, b) => a.subscriber.order - b.subscriber.order));
  }

  remove(subscription: Subscription): void {
    this.#replace(this.#all.filter((other) => other !== subscription));
  }

  judge(fields: EventFields<E>, soFar: Verdict<E>, cause?: Caller): Verdict<E> | Promise<Verdict<E>> {
    // A plugin that is coming back may itself act, in its load hooks.
    const isRefused = this.absentGuards.size > 0 && this.absentGuards.values().some(({ name }) => name !== cause?.name);
    // Listeners ahead of the plugins, which are scripts, may have had their say.
    const isChanged = soFar.cancelled || Object.keys(soFar.mods).length > 0;
    const shown = isChanged ? withVerdict(this.#type, fields, soFar) : fields;
    const verdict = isRefused ? { ...soFar, cancelled: true } : soFar;
    return this.#jury.judge(this.#type, this.#panels, fields, verdict, cause, shown);
  }

  observe(fields: EventFields<E>, outcome: Verdict<E>): Promise<void> | undefined {
    if (isParting(this.#type)) return this.#jury.seeOff(this.#type, this.#all, fields, outcome);
    this.#jury.announce(this.#type, this.#observers, fields, outcome);
    return undefined;
  }

  #replace(all: readonly Subscription[]): void {
    const { first = [], late = [], observe = [] } = Object.groupBy(all, ({ stage }) => stage);
    const panels = this.#concurrent ? [first, late] : [...first, ...late].map((one) => [one]);
    this.#all = all;
    this.#panels = panels.filter((panel) => panel.length > 0);
    this.#observers = observe;
  }
}

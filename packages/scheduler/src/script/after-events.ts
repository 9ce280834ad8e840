import type { Inbox, Occurrence, Subscription } from './inbox.ts';
import type { ScriptSettings } from './settings.ts';

/** An inbox is also full at this many calls for each occurrence that it may hold, since each call takes memory. */
const CALLS_PER_OCCURRENCE = 16;

/** Who hears which after event, and whose queue has room for it. */
export class AfterEvents {
  readonly inboxes = new Set<Inbox>();
  readonly #settings: ScriptSettings;
  /** In the order of their registration, across runs. */
  readonly #byType = new Map<string, Set<Subscription>>();
  #occurrences = 0;
  readonly #release = (): void => void this.#occurrences--;

  constructor(settings: ScriptSettings) {
    this.#settings = settings;
  }

  /** One that several runs wait for counts once. */
  get occurrences(): number {
    return this.#occurrences;
  }

  subscribe(subscription: Subscription): void {
    const { type } = subscription;
    this.#byType.set(type, (this.#byType.get(type) ?? new Set<Subscription>()).add(subscription));
  }

  unsubscribe(subscription: Subscription): void {
    const { type, inbox, queued } = subscription;
    const subscribers = this.#byType.get(type);
    if (subscribers?.delete(subscription) && subscribers.size === 0) this.#byType.delete(type);
    for (const entry of queued) inbox.drop(entry);
  }

  publish(type: string, facts: object, snapshot: () => string): void {
    const subscribers = this.#byType.get(type);
    if (!subscribers) return;
    const accepting = [...subscribers].filter(({ accepts }) => accepts?.(facts) ?? true);
    this.#deliver(accepting, snapshot);
  }

  publishTo(inbox: Inbox, type: string, payload: string): void {
    const own = [...(this.#byType.get(type) ?? [])].filter((subscription) => subscription.inbox === inbox);
    this.#deliver(own, () => payload);
  }

  #deliver(subscribers: readonly Subscription[], snapshot: () => string): void {
    const limit = this.#settings.maxAfterEventOccurrencesPerScript;
    const inboxes = new Set<Inbox>();
    for (const { inbox } of subscribers) inboxes.add(inbox);
    for (const inbox of inboxes) {
      if (inbox.occurrences < limit && inbox.calls < limit * CALLS_PER_OCCURRENCE) continue;
      inboxes.delete(inbox);
      inbox.onOverflow();
    }
    if (inboxes.size === 0 || !this.#makeRoom(inboxes)) return;

    const occurrence: Occurrence = { payload: snapshot(), holders: 0, release: this.#release };
    this.#occurrences++;
    for (const subscription of subscribers) {
      if (inboxes.has(subscription.inbox)) subscription.inbox.deliver(subscription, occurrence);
    }
  }

  /** When the total is reached, the longest queue pays: with its newest occurrence, or else with this one. */
  #makeRoom(receivers: Set<Inbox>): boolean {
    while (this.#occurrences >= this.#settings.maxAfterEventOccurrences && receivers.size > 0) {
      let longest: Inbox | undefined;
      let most = 0;
      for (const inbox of this.inboxes) {
        const length = inbox.occurrences + (receivers.has(inbox) ? 1 : 0);
        if (length < most || (length === most && !receivers.has(inbox))) continue;
        longest = inbox;
        most = length;
      }
      if (longest && receivers.delete(longest)) longest.onOverflow();
      else longest?.shed();
    }
    return receivers.size > 0;
  }
}

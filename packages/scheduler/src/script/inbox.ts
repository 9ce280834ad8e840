import type { Backlog } from './backlog.ts';
import type { Durations } from './durations.ts';
import { Entry, type Line } from './line.ts';

export interface Subscription {
  readonly id: number;
  readonly type: string;
  readonly accepts: ((facts: object) => boolean) | undefined;
  readonly inbox: Inbox;
  readonly durations: Durations;
  readonly queued: Set<Entry>;
}

/** One event, which all that receive it share. */
export interface Occurrence {
  readonly payload: string;
  /** How many inboxes hold it. */
  holders: number;
  /** Called when the last has let go. */
  readonly release: () => void;
}

interface Delivery {
  readonly subscription: Subscription;
  readonly occurrence: Occurrence;
}

/** The after events that wait for one run: a call for each subscriber of each occurrence. */
export class Inbox {
  readonly onOverflow: () => void;
  readonly #backlog: Backlog;
  readonly #deliveries = new Map<Entry, Delivery>();
  readonly #callsLeft = new Map<Occurrence, number>();

  constructor(backlog: Backlog, onOverflow: () => void) {
    this.#backlog = backlog;
    this.onOverflow = onOverflow;
  }

  get occurrences(): number {
    return this.#callsLeft.size;
  }

  get calls(): number {
    return this.#deliveries.size;
  }

  deliver(subscription: Subscription, occurrence: Occurrence): void {
    const { id, type, durations, queued } = subscription;
    const entry = new Entry({ kind: 'event', id, payload: occurrence.payload }, durations, () => this.drop(entry));
    const calls = this.#callsLeft.get(occurrence) ?? 0;
    if (calls === 0) occurrence.holders++;
    this.#callsLeft.set(occurrence, calls + 1);
    this.#deliveries.set(entry, { subscription, occurrence });
    queued.add(entry);
    this.#backlog.addEvent(entry, type);
  }

  drop(entry: Entry): void {
    const delivery = this.#deliveries.get(entry);
    if (!delivery) return;
    const { subscription, occurrence } = delivery;
    this.#deliveries.delete(entry);
    subscription.queued.delete(entry);
    this.#backlog.withdraw(entry);
    const calls = (this.#callsLeft.get(occurrence) ?? 1) - 1;
    if (calls > 0) return void this.#callsLeft.set(occurrence, calls);
    this.#callsLeft.delete(occurrence);
    if (--occurrence.holders === 0) occurrence.release();
  }

  /** Gives up the newest occurrence, as an overflow. */
  shed(): void {
    let newest: Line | undefined;
    for (const line of this.#backlog.events.values()) {
      if ((line.last?.serial ?? 0) > (newest?.last?.serial ?? 0)) newest = line;
    }
    const occurrence = newest?.last && this.#deliveries.get(newest.last)?.occurrence;
    while (occurrence && newest?.last && this.#callsLeft.has(occurrence)) this.drop(newest.last);
    this.onOverflow();
  }
}

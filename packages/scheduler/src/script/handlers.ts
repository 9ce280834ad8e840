import type { AfterEvents } from './after-events.ts';
import { Durations } from './durations.ts';
import type { Inbox, Subscription } from './inbox.ts';
import { Entry } from './line.ts';

export const MAX_HANDLERS = 1024;

/** A run's subscriptions: to after events, to before events, and to its own unload. */
export class Handlers {
  readonly #events: AfterEvents;
  readonly #inbox: Inbox;
  readonly #after = new Map<number, Subscription>();
  readonly #before = new Map<number, Durations>();
  readonly #unload = new Set<number>();

  constructor(events: AfterEvents, inbox: Inbox) {
    this.#events = events;
    this.#inbox = inbox;
  }

  get size(): number {
    return this.#after.size + this.#before.size + this.#unload.size;
  }

  addAfter(id: number, type: string, accepts: Subscription['accepts']): void {
    const durations = new Durations();
    const subscription: Subscription = { id, type, accepts, inbox: this.#inbox, durations, queued: new Set() };
    this.#after.set(id, subscription);
    this.#events.subscribe(subscription);
  }

  addBefore(id: number): void {
    this.#before.set(id, new Durations());
  }

  addUnload(id: number): void {
    this.#unload.add(id);
  }

  remove(id: number): void {
    const subscription = this.#after.get(id);
    if (subscription) this.#events.unsubscribe(subscription);
    this.#after.delete(id);
    this.#before.delete(id);
    this.#unload.delete(id);
  }

  beforeCall(id: number, payload: string): Entry | undefined {
    const durations = this.#before.get(id);
    return durations && new Entry({ kind: 'before', id, payload }, durations, () => {});
  }

  *unloadCalls(): Generator<Entry> {
    for (const id of this.#unload) yield new Entry({ kind: 'unload', id }, new Durations(), () => this.remove(id));
  }

  /** Leaves only the unload handlers. */
  halt(): void {
    for (const id of this.#after.keys()) this.remove(id);
    this.#before.clear();
  }

  dropAll(): void {
    this.halt();
    this.#unload.clear();
  }
}

import { describeLimit, type Failure, MAX_MESSAGES } from '@yeow/frames';
import type { Connection } from '../tasks/connection.ts';
import { Mailbox } from '../tasks/mailbox.ts';

const MAX_SUBSCRIPTIONS = 1000;

/** What one instance listens to. The service need not exist. */
export class Subscriptions {
  readonly #connection: Connection;
  /** Callback ids, by service and then by event path. */
  readonly #byService = new Map<string, Map<string, string[]>>();
  readonly #eventsByPublisher = new WeakMap<Connection, Mailbox<'service'>>();
  #count = 0;
  #isOpen = true;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  add(serviceId: string, eventPath: string, cb: string): Failure | true {
    if (!this.#isOpen) return { err: 'plugin unloaded' };
    const paths = this.#byService.get(serviceId) ?? new Map<string, string[]>();
    const cbs = paths.get(eventPath) ?? [];
    if (cbs.includes(cb)) return true;
    if (this.#count >= MAX_SUBSCRIPTIONS) {
      return { err: `A plugin can have ${MAX_SUBSCRIPTIONS} service subscriptions. Unsubscribe from some first.` };
    }
    this.#count++;
    this.#byService.set(serviceId, paths.set(eventPath, [...cbs, cb]));
    return true;
  }

  /** Removes the callback `only`, or all of the pair if that is empty. */
  remove(serviceId: string, eventPath: string, only = ''): void {
    const paths = this.#byService.get(serviceId);
    const cbs = paths?.get(eventPath);
    if (!paths || !cbs) return;
    const kept = cbs.filter((cb) => only !== '' && cb !== only);
    this.#count -= cbs.length - kept.length;
    if (kept.length > 0) paths.set(eventPath, kept);
    else paths.delete(eventPath);
    if (paths.size === 0) this.#byService.delete(serviceId);
  }

  removeService(serviceId: string): void {
    for (const eventPath of this.#byService.get(serviceId)?.keys() ?? []) this.remove(serviceId, eventPath);
  }

  /** Passes the event on, if the instance listens to it and keeps up with that publisher. */
  offer(publisher: Connection, serviceId: string, eventPath: string, json: string): void {
    const cbs = this.#byService.get(serviceId)?.get(eventPath);
    if (!cbs) return;
    const events = this.#eventsFrom(publisher);
    if (!events.isAt(MAX_MESSAGES)) events.post({ kind: 'event', cbs, serviceId, eventPath, json });
    else {
      const unread = describeLimit(MAX_MESSAGES, 'events');
      const message = `has not read ${unread} that ${publisher.name} published, so further ones are dropped for it.`;
      this.#connection.warn(`unread from ${publisher.name}`, message);
    }
  }

  close(): void {
    this.#isOpen = false;
    this.#byService.clear();
  }

  #eventsFrom(publisher: Connection): Mailbox<'service'> {
    const known = this.#eventsByPublisher.get(publisher);
    const mailbox = known ?? new Mailbox(this.#connection, 'service', () => this.#isOpen);
    if (!known) this.#eventsByPublisher.set(publisher, mailbox);
    return mailbox;
  }
}

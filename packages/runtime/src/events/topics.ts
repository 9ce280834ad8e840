import type { EventName, GameHost } from '@yeow/catalogue';
import type { Jury } from './jury.ts';
import type { Subscription } from './round.ts';
import { Topic } from './topic.ts';

/** Listens to the game for just the events that have a subscriber, since an action with no listener never parks. */
export class Topics {
  readonly #host: GameHost;
  readonly #jury: Jury;
  readonly #concurrentEvents: boolean;
  readonly #open = new Map<EventName, { topic: Topic<EventName>; listening: Disposable }>();

  constructor(host: GameHost, jury: Jury, concurrentEvents: boolean) {
    this.#host = host;
    this.#jury = jury;
    this.#concurrentEvents = concurrentEvents;
  }

  subscribe(subscription: Subscription): Disposable {
    const { type } = subscription;
    const { topic, listening } = this.#open.get(type) ?? this.#listen(type);
    topic.add(subscription);
    return {
      [Symbol.dispose]: () => {
        topic.remove(subscription);
        if (!topic.isEmpty) return;
        listening[Symbol.dispose]();
        this.#open.delete(type);
      },
    };
  }

  #listen(type: EventName): { topic: Topic<EventName>; listening: Disposable } {
    const topic = new Topic(type, this.#jury, this.#concurrentEvents);
    const entry = { topic, listening: this.#host.listen(type, topic) };
    this.#open.set(type, entry);
    return entry;
  }
}

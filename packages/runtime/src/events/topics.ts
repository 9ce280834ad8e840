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
    return this.#join(subscription.type, (topic) => {
      topic.add(subscription);
      return () => topic.remove(subscription);
    });
  }

  /** Cancels every event of a type, on behalf of a guard that is away. */
  refuseAll(type: EventName, name: string): Disposable {
    return this.#join(type, ({ absentGuards }) => {
      const guard = { name };
      absentGuards.add(guard);
      return () => absentGuards.delete(guard);
    });
  }

  #join(type: EventName, enter: (topic: Topic<EventName>) => () => void): Disposable {
    const { topic, listening } = this.#open.get(type) ?? this.#listen(type);
    const leave = enter(topic);
    return {
      [Symbol.dispose]: () => {
        leave();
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

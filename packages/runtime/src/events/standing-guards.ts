import type { EventName } from '@yeow/catalogue';
import type { Topics } from './topics.ts';

/** A plugin's guards while it, or one of its workers, is away. What they guard is refused until they are lifted. */
export class StandingGuards {
  readonly #topics: Topics;
  /** By the name of the instance that left them. */
  readonly #held = new Map<string, Map<EventName, Disposable>>();

  constructor(topics: Topics) {
    this.#topics = topics;
  }

  get types(): EventName[] {
    return [...new Set(this.#held.values().flatMap((refusals) => refusals.keys()))];
  }

  hold(name: string, types: Iterable<EventName>): void {
    const refusals = this.#held.get(name) ?? new Map<EventName, Disposable>();
    for (const type of types) if (!refusals.has(type)) refusals.set(type, this.#topics.refuseAll(type, name));
    if (refusals.size > 0) this.#held.set(name, refusals);
  }

  /** All of that instance's, unless `types` are given. */
  lift(name: string, types?: Iterable<EventName>): void {
    const refusals = this.#held.get(name);
    if (!refusals) return;
    for (const type of types ?? refusals.keys()) {
      refusals.get(type)?.[Symbol.dispose]();
      refusals.delete(type);
    }
    if (refusals.size === 0) this.#held.delete(name);
  }

  liftAll(): void {
    for (const name of this.#held.keys()) this.lift(name);
  }
}

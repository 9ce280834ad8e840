import type { Eventually } from '../actions/eventually.ts';
import type { Container } from './container.ts';

/** The containers that clicks are parked on. Other clicks wait for them, and tasks pass. */
export class Holds {
  readonly #held = new Map<Container, Promise<unknown>>();

  /** Resolves when a hold on one of them ends. Undefined if they are all free. */
  on(containers: readonly Container[]): Promise<unknown> | undefined {
    if (this.#held.size === 0) return undefined;
    return containers.map((container) => this.#held.get(container)).find((hold) => hold !== undefined);
  }

  /** Holds free containers until an action is over. They are taken all at once, so no two actions wait for each other. */
  during(containers: readonly Container[], action: Eventually<unknown>): Eventually<unknown> {
    if (!(action instanceof Promise)) return action;
    const { promise, resolve } = Promise.withResolvers<void>();
    for (const container of containers) this.#held.set(container, promise);
    return action.finally(() => {
      for (const container of containers) this.#held.delete(container);
      resolve();
    });
  }
}

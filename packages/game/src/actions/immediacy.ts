import { LateReply } from '@yeow/catalogue';
import type { Eventually } from './eventually.ts';

/** Whether the action under way is that of a caller who cannot wait. See `GameHost.atOnce`. */
export class Immediacy {
  #isOn = false;

  get isOn(): boolean {
    return this.#isOn;
  }

  atOnce<T>(work: () => T): T {
    return this.#run(true, work);
  }

  /** For what such an action sets off but is not its own: a listener, or another actor's action. */
  aside<T>(work: () => T): T {
    return this.#run(false, work);
  }

  /** For a task whose event cannot be cancelled, but can park: a caller who cannot wait is answered later. */
  unheld<T>(result: Eventually<T>): Eventually<T> | LateReply<T> {
    return this.#isOn && result instanceof Promise ? new LateReply(result) : result;
  }

  #run<T>(isOn: boolean, work: () => T): T {
    const wasOn = this.#isOn;
    this.#isOn = isOn;
    try {
      return work();
    } finally {
      this.#isOn = wasOn;
    }
  }
}

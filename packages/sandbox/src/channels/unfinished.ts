import type { Timers } from './timer.ts';

/** Work that has begun, and that an unload waits a little for. */
export class Unfinished<Key, Value = void> extends Map<Key, Value> {
  #whenNone: (() => void) | undefined;

  override delete(key: Key): boolean {
    const wasThere = super.delete(key);
    if (this.size === 0) this.#whenNone?.();
    return wasThere;
  }

  /** Resolves when none is left, or after `limitMs`. */
  async drain(timers: Timers, limitMs: number): Promise<void> {
    if (this.size === 0) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#whenNone = resolve;
    const alarm = timers.after(limitMs, resolve);
    await promise;
    alarm[Symbol.dispose]();
  }
}

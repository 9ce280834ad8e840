import type { Callback, Callbacks } from '@yeow/frames';
import type { Realm } from '../realm/realm.ts';

type Failed = (message: string) => void;

/** Hands JSON text to a plugin's callbacks as a value, parsed once and in the plugin's own realm. */
export class Courier {
  readonly #realm: Realm;
  readonly #callbacks: Callbacks;
  readonly #wrap: ReturnType<typeof installWrapper>;

  constructor(realm: Realm, callbacks: Callbacks) {
    this.#realm = realm;
    this.#callbacks = callbacks;
    this.#wrap = realm.install(installWrapper)();
  }

  /** Call it only in a turn of the inbox. `failed` hears of a throw, a rejection, or a callback that is gone. */
  deliver(to: string | Callback, json: string, failed?: Failed): void {
    const callback = typeof to === 'string' ? this.#callbacks.take(to) : to;
    if (callback) this.#realm.invoke(this.#wrap(callback, failed), json);
    else failed?.('its callback has been unregistered');
  }
}

/** Evaluated in the plugin's realm, so it can use nothing from this module. */
function installWrapper(): (callback: Callback, failed: Failed | undefined) => Callback {
  const { parse } = JSON;

  function read(json: unknown): unknown {
    try {
      return parse(json as string);
    } catch {
      return { err: 'Its sender did not send JSON.' };
    }
  }

  function messageOf(error: unknown): string {
    try {
      return String(Object(error).message ?? error);
    } catch {
      return '?';
    }
  }

  return (callback, failed) => (json) => {
    const fail = (error: unknown): never => {
      failed?.(messageOf(error));
      throw error;
    };
    try {
      const result = callback(read(json));
      if (failed && result instanceof Promise) result.catch(fail);
    } catch (error) {
      fail(error);
    }
  };
}

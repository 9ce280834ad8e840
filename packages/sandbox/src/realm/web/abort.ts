import type { Kit } from './lazy.ts';

type Handler = ((event: object) => unknown) | { handleEvent(event: object): unknown };

interface Listener {
  readonly handler: Handler;
  readonly capture: boolean;
}

/** A signal is the only event target in a realm, and `abort` its only event, so there is no `EventTarget`. */
export function makeAbort({ exception }: Kit): Record<string, unknown> {
  type Options = boolean | { capture?: unknown; signal?: AbortSignal } | null | undefined;
  const { reportError } = globalThis as unknown as { reportError(error: unknown): void };
  const KEY = Symbol();
  const captures = (options: Options): boolean => Boolean(typeof options === 'object' ? options?.capture : options);
  let abort: (signal: AbortSignal, reason: unknown) => void;

  class AbortSignal {
    readonly #listeners = new Set<Listener>();
    /** Of a signal made by `any`: the signals at the root of all that it follows. */
    #sources: Set<AbortSignal> | undefined;
    readonly #dependents = new Set<AbortSignal>();
    #reason: unknown;
    #onabort: Handler | null = null;
    readonly #attribute: Listener = {
      handler: (event) => typeof this.#onabort === 'function' && this.#onabort(event),
      capture: false,
    };

    static {
      abort = (signal, reason = exception('AbortError', 'This operation was aborted')) => {
        if (signal.aborted) return;
        // All are marked before any listener runs.
        const all = [signal, ...signal.#dependents];
        for (const each of all) {
          each.#reason = reason;
          for (const source of each.#sources ?? []) source.#dependents.delete(each);
        }
        for (const each of all) each.#dispatch();
      };
    }

    constructor(key?: symbol) {
      if (key !== KEY) throw new TypeError('Illegal constructor');
    }

    static abort(reason?: unknown): AbortSignal {
      const signal = new AbortSignal(KEY);
      abort(signal, reason);
      return signal;
    }

    static timeout(delayMs: number): AbortSignal {
      if (!Number.isFinite(+delayMs) || delayMs < 0) throw new TypeError('AbortSignal.timeout needs milliseconds');
      const signal = new AbortSignal(KEY);
      setTimeout(() => abort(signal, exception('TimeoutError', 'The operation was aborted due to timeout')), delayMs);
      return signal;
    }

    static any(signals: Iterable<AbortSignal>): AbortSignal {
      const followed = [...signals];
      const sources = new Set(followed.flatMap((each) => [...(each.#sources ?? [each])]));
      const aborted = followed.find((each) => each.aborted);
      if (aborted) return AbortSignal.abort(aborted.reason);
      const signal = new AbortSignal(KEY);
      signal.#sources = sources;
      for (const source of sources) source.#dependents.add(signal);
      return signal;
    }

    get aborted(): boolean {
      return this.#reason !== undefined;
    }

    get reason(): unknown {
      return this.#reason;
    }

    get onabort(): Handler | null {
      return this.#onabort;
    }

    set onabort(handler: unknown) {
      this.#onabort = typeof handler === 'function' ? (handler as Handler) : null;
      if (this.#onabort) this.#listeners.add(this.#attribute);
      else this.#listeners.delete(this.#attribute);
    }

    get [Symbol.toStringTag](): string {
      return 'AbortSignal';
    }

    throwIfAborted(): void {
      if (this.aborted) throw this.#reason;
    }

    addEventListener(type: unknown, handler: Handler | null, options?: Options): void {
      // A signal aborts only once, so `once` changes nothing.
      const signal = typeof options === 'object' ? options?.signal : undefined;
      if (`${type}` !== 'abort' || !handler || signal?.aborted || this.#find(handler, options)) return;
      const listener = { handler, capture: captures(options) };
      this.#listeners.add(listener);
      signal?.addEventListener('abort', () => this.#listeners.delete(listener));
    }

    removeEventListener(type: unknown, handler: Handler | null, options?: Options): void {
      const listener = `${type}` === 'abort' && this.#find(handler, options);
      if (listener) this.#listeners.delete(listener);
    }

    #find(handler: unknown, options: Options): Listener | undefined {
      return this.#listeners.values().find((each) => each.handler === handler && each.capture === captures(options));
    }

    #dispatch(): void {
      const stopImmediatePropagation = (): void => this.#listeners.clear();
      const event = { type: 'abort', target: this, currentTarget: this, isTrusted: true, stopImmediatePropagation };
      for (const listener of [...this.#listeners]) {
        if (!this.#listeners.delete(listener)) continue;
        try {
          if (typeof listener.handler === 'function') listener.handler.call(this, event);
          else listener.handler.handleEvent(event);
        } catch (error) {
          reportError(error);
        }
      }
    }
  }

  class AbortController {
    readonly #signal = new AbortSignal(KEY);

    get signal(): AbortSignal {
      return this.#signal;
    }

    get [Symbol.toStringTag](): string {
      return 'AbortController';
    }

    abort(reason?: unknown): void {
      abort(this.#signal, reason);
    }
  }

  return { AbortController, AbortSignal };
}

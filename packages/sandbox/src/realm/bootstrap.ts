import type { SandboxSettings } from '../control.ts';
import type { Description } from './describe.ts';

type AnyFunction = (...args: unknown[]) => unknown;

/** The worker's side. Its functions return only primitives and values of the realm. */
export interface Bridge {
  send(channel: unknown, second: unknown, third: unknown): unknown;
  register(callback: AnyFunction, persistent: boolean): string;
  unregister(id: string): void;
}

/** The realm's side. Whatever touches a plugin's values runs in there, so that it can only raise the realm's errors. */
export interface Doorway {
  parse(json: string): unknown;
  /** Reports what the callback throws, and returns whether it did not. */
  invoke(callback: AnyFunction, value: unknown): boolean;
  /** Resolves to the message of the first hook that failed, if one did. */
  runHooks(list: string, context: string): Promise<unknown>;
  report(error: unknown, context: string): void;
  describe(error: unknown): Description;
  error(message: string): Error;
}

/**
 * Installs the contract's core globals.
 *
 * Like every installer in this folder, it is turned into text and evaluated in the plugin's realm. So it can use
 * nothing from this module, and `Error`, `JSON` and the rest are the realm's own.
 */
export function installCore(
  bridge: Bridge,
  { plugin, isDev = false }: Pick<SandboxSettings, 'plugin' | 'isDev'>,
  describe: Doorway['describe'],
): Doorway {
  const globals = globalThis as Record<string, unknown>;
  const { parse } = JSON;
  const RealmError = Error;

  // Not `describe`, which would pass an error of the worker's realm to functions that the plugin can replace.
  function text(error: unknown): string {
    try {
      return `${error}`;
    } catch {
      return '?';
    }
  }

  // An error raised on the worker's side, if only by a full stack, would lead to the worker's `process`.
  function $send(channel: unknown, second?: unknown, third?: unknown): unknown {
    try {
      return bridge.send(channel, second, third);
    } catch (error) {
      return { err: `Bad frame: ${text(error)}` };
    }
  }

  function guarded<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      throw new RangeError(text(error));
    }
  }

  function report(error: unknown, context?: string): void {
    $send('debug', 'reportError', { ...describe(error), context });
  }

  function emptyGcQueue(): void {
    // Bundles of 0.5 queue ids here that are still in use, so the ids are dropped and nothing is freed.
    const queue = globals.__yeowGcQueue;
    if (Array.isArray(queue) && queue.length > 0) queue.length = 0;
  }

  Object.assign(globals, {
    $send,
    $dev: isDev,
    __plugin: { name: plugin.name, version: plugin.version, author: plugin.author },
    _registerCallback(callback: unknown, options?: { persistent?: unknown }): string {
      if (typeof callback !== 'function') throw new TypeError('_registerCallback needs a function');
      const persistent = Boolean(options?.persistent);
      return guarded(() => bridge.register(callback as AnyFunction, persistent));
    },
    _unregisterCallback(id: unknown): void {
      if (typeof id === 'string') guarded(() => bridge.unregister(id));
    },
    _getCurrentCbStack: () => null,
    _attachCbStack: () => {},
    reportError: (error: unknown) => report(error),
  });

  return {
    parse,
    describe,
    report,
    error: (message) => new RealmError(message),
    invoke(callback, value) {
      try {
        callback(value);
        emptyGcQueue();
        return true;
      } catch (error) {
        report(error, 'a callback');
        return false;
      }
    },
    async runHooks(list, context) {
      const hooks = globals[list];
      const running: Promise<unknown>[] = [];
      let failure: string | undefined;
      const fail = (error: unknown): void => {
        report(error, context);
        failure ??= describe(error).message;
      };
      // A hook may add another, which the iterator then reaches.
      for (const hook of Array.isArray(hooks) ? hooks : []) running.push((async () => hook())().catch(fail));
      await Promise.all(running);
      return failure;
    },
  };
}

import type { Host } from './host.ts';

/** What a maker of globals is given. It is an object of the realm. */
export interface Kit {
  host<Name extends keyof Host>(name: Name, ...args: Parameters<Host[Name]>): ReturnType<Host[Name]>;
  /** Throws a `DOMException`: the real one, even if the plugin has replaced the global. */
  fail(name: string, message: string): never;
  exception(name: string, message: string): Error;
}

/** Makes a group of globals. It is evaluated in the plugin's realm, so it can use nothing from its module. */
export type Maker = (kit: Kit) => Record<string, unknown>;

/**
 * Defines globals that are made when first read. Evaluated in the plugin's realm. `layout` is JSON, with the names in
 * each group. This is the only code that holds the worker's functions, and it lets nothing that they throw pass.
 */
export function installLazily(layout: string, compile: (group: string) => Maker, host: Host): void {
  const { defineProperty, getOwnPropertyDescriptor } = Reflect;
  const RealmRangeError = RangeError;
  const made: Record<string, Record<string, unknown>> = Object.create(null);

  function guarded<T>(call: () => T): T {
    try {
      return call();
    } catch {
      // Bad input is told by a result, which leaves a full stack or a value that is too large.
      throw new RealmRangeError('Maximum call stack size exceeded, or a value is too large');
    }
  }

  function globalsOf(group: string): Record<string, unknown> {
    made[group] ??= guarded(() => compile(group))(kit);
    return made[group];
  }

  const kit: Kit = {
    host: (name, ...args) => guarded(() => (host[name] as (...args: unknown[]) => never)(args[0], args[1], args[2])),
    exception: (name, message) => new (globalsOf('exception').DOMException as typeof DOMException)(message, name),
    fail(name, message) {
      throw kit.exception(name, message);
    },
  };

  for (const [group, names] of Object.entries<string[]>(JSON.parse(layout))) {
    for (const name of names) {
      const set = (value: unknown): void => void defineProperty(globalThis, name, { value, writable: true });
      const get = (): unknown => {
        const value = globalsOf(group)[name];
        if (getOwnPropertyDescriptor(globalThis, name)?.get === get) set(value);
        return value;
      };
      defineProperty(globalThis, name, { get, set, configurable: true });
    }
  }
}

import type { Differences } from './surface.ts';

type Method = (...args: unknown[]) => Promise<unknown>;
type ApiClass = { readonly prototype: Record<string, Method> };

/**
 * Makes the API's classes answer as those of 0.5 do, and their blocking members throw where they would be undefined.
 * It runs in the plugin, once for each package that imports `yeow-api`. It is made from its text, so it can close over
 * nothing.
 */
export function adapt(
  classes: Record<string, ApiClass>,
  differences: Record<string, Differences>,
  refusal: string,
): void {
  const namesIn = (list = ''): string[] => list.match(/\w+/g) ?? [];
  for (const [className, { prototype }] of Object.entries(classes)) {
    const { blocking, affirming } = differences[className] ?? {};
    const members = [];
    for (let level = prototype; level !== Object.prototype; level = Object.getPrototypeOf(level)) {
      members.push(...Object.getOwnPropertyNames(level).filter((name) => !name.endsWith('Sync')));
    }
    for (const name of [...namesIn(blocking), ...members.map((member) => `${member.replace(/Async$/, '')}Sync`)]) {
      const refuse = (): never => {
        throw new TypeError(`"${name}" ${refusal}`);
      };
      if (!(name in prototype)) Object.defineProperty(prototype, name, { get: refuse, set: refuse });
    }
    for (const name of namesIn(affirming)) {
      const method = prototype[name] as Method;
      function affirm(this: unknown, ...args: unknown[]): Promise<unknown> {
        return method.apply(this, args).then((result) => result ?? true);
      }
      Object.defineProperty(prototype, name, { value: affirm, writable: true, configurable: true });
    }
  }
}

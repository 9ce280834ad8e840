import { log } from '../run/link.ts';
import { FacadeObject } from './objects.ts';

/** Facades show as their class, as reading their properties would call the game. */
function replacer(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint' || FacadeObject.handleOf(value)) return String(value);
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

/** `explain` gives an error with its place in the script. */
export function makeConsole(explain: (error: unknown) => string): object {
  function text(value: unknown): string {
    try {
      if (value instanceof Error) return explain(value);
      const isData = typeof value === 'object' && !FacadeObject.handleOf(value) && !(value instanceof RegExp);
      return isData ? JSON.stringify(value, replacer) : String(value);
    } catch {
      return '(a value that cannot be shown)';
    }
  }
  const logger =
    (level: Parameters<typeof log>[0]) =>
    (...values: unknown[]): void =>
      log(level, values.map(text).join(' '));
  const info = logger('info');
  return { log: info, info, debug: info, warn: logger('warn'), error: logger('error') };
}

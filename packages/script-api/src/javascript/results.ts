import type { Callback, Handle, Node } from '../describe/types.ts';
import { mapResult } from '../run/results.ts';
import type { Classes } from './objects.ts';

/** From a value of a facade's logic to the script's. Data is copied, so a script cannot change what the logic holds. */
export function toScript(classes: Classes, type: Node, value: unknown): unknown {
  if (type.kind === 'nothing') return undefined;
  if (typeof value !== 'object' || value === null) return value;
  switch (type.kind) {
    case 'optional':
    case 'nullable':
      return toScript(classes, type.of, value);
    case 'either':
      return toScript(classes, optionFor(type.of, value, 'facade' in value), value);
    case 'promise':
      return mapResult(value as Promise<unknown>, (result) => toScript(classes, type.of, result));
    case 'list':
      return (value as unknown[]).map((item) => toScript(classes, type.of, item));
    case 'iterator':
      return (value as IteratorObject<unknown>).map((item) => toScript(classes, type.of, item));
    case 'map':
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toScript(classes, type.of, item)]));
    case 'record': {
      const fields = type.fields();
      const copy: Record<string, unknown> = {};
      for (const name in fields) {
        const item = toScript(classes, fields[name] as Node, Reflect.get(value, name));
        if (item !== undefined) copy[name] = item;
      }
      return copy;
    }
    case 'json':
      return value;
    case 'callback':
      return (value as Callback).identity;
    default:
      return classes.wrap(value as Handle);
  }
}

/** Which of an `either`'s options a result is. */
export function optionFor(options: readonly Node[], value: object, isFacade: boolean): Node {
  const kinds = Array.isArray(value) ? ['list'] : isFacade ? ['facade'] : ['record', 'map'];
  return options.find(({ kind }) => kinds.includes(kind)) as Node;
}

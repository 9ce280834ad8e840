/** A property is one key of the script's store, `property/<holder>/<id>`, with its value as JSON. */
import type { PropertyValue } from '@yeow/script-api';

export const VERSION = { key: 'property-version', value: '1' };
export const PREFIX = 'property/';

/** As it is stored. Only an `entity` can be gone for good. */
export type Holder = 'world' | `${'player' | 'entity'}:${string}`;

const KEY = /^property\/(world|(?:player|entity):[^/]+)\/(.*)$/s;

export const keyOf = (holder: Holder, id: string): string => `${PREFIX}${holder}/${id}`;

export function readKey(key: string): { holder: Holder; id: string } | undefined {
  const [, holder, id] = KEY.exec(key) ?? [];
  return id === undefined ? undefined : { holder: holder as Holder, id };
}

/** What the facades call it: `world`, or a UUID. */
export const nameOf = (holder: Holder): string => holder.slice(holder.indexOf(':') + 1);

/** Undefined for a text that this version did not write. */
export function readValue(text: string): PropertyValue | undefined {
  try {
    const value = JSON.parse(text);
    if (typeof value !== 'object') return value;
    const { x, y, z, ...rest } = value;
    return [x, y, z].every(Number.isFinite) && Object.keys(rest).length === 0 ? value : undefined;
  } catch {
    return undefined;
  }
}

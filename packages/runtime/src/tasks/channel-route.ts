import type { JsonObject } from '@yeow/frames';
import type { Route } from './routes.ts';

const MAX_NAME_LENGTH = 256;

interface Kinds {
  name: string;
  text: string;
  number: number;
  boolean: boolean;
}

const KINDS: Readonly<Record<keyof Kinds, { accepts(value: unknown): boolean; description: string }>> = {
  name: {
    accepts: (value) => typeof value === 'string' && value.length <= MAX_NAME_LENGTH,
    description: `text of up to ${MAX_NAME_LENGTH} characters`,
  },
  text: { accepts: (value) => typeof value === 'string', description: 'text' },
  number: { accepts: (value) => typeof value === 'number', description: 'a number' },
  boolean: { accepts: (value) => typeof value === 'boolean', description: 'true or false' },
};

/** The route of a channel's call. Its fields are checked, since a plugin can also send it as a task. */
export function channelRoute<const Fields extends Record<string, keyof Kinds>>(
  type: `${string}:${string}`,
  fields: Fields,
  handle: (params: { readonly [Key in keyof Fields]: Kinds[Fields[Key]] }) => unknown,
): Route {
  const rules = Object.entries(fields);
  const check = (params: unknown): string | undefined => {
    const broken = rules.find(([key, kind]) => !KINDS[kind].accepts((params as JsonObject)[key]));
    return broken && `"${broken[0]}" must be ${KINDS[broken[1]].description}`;
  };
  return { type, check, handle };
}

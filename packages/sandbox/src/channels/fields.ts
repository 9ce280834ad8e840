import type { JsonObject } from '@yeow/frames';

/** A frame's text field. Throws, naming it, if it is something else, or is absent and has no `fallback`. */
export function textField(args: JsonObject, key: string, fallback?: string): string {
  const value = args[key] ?? fallback;
  if (typeof value !== 'string') throw new Error(`Bad frame: "${key}" must be text`);
  return value;
}

import { isObject, type Json, type JsonObject } from '@yeow/frames';

const own = (object: Json | undefined, key: string): Json | undefined =>
  isObject(object) && Object.hasOwn(object, key) ? object[key] : undefined;

/**
 * Fills in the keys that `value` lacks, section by section. A list is taken whole, and so is a section whose keys are
 * the operator's to choose, which the schema shows by naming none: else a default entry could never be removed.
 */
export function withDefaults(value: Json | undefined, defaults: Json | undefined, schema?: Json): Json {
  if (value === undefined) return structuredClone(defaults ?? null);
  // A section whose every line is commented out reads as null.
  const section = value === null && isObject(defaults) ? {} : value;
  const properties = own(schema, 'properties');
  if (!isObject(section) || !isObject(defaults) || (isObject(schema) && !properties)) return structuredClone(section);
  const keys = [...new Set([...Object.keys(defaults), ...Object.keys(section)])];
  return Object.fromEntries(
    keys.map((key) => [key, withDefaults(own(section, key), own(defaults, key), own(properties, key))]),
  );
}

/** A JSON merge patch (RFC 7396): sections merge, null removes a key, and anything else replaces. */
export function patched(value: Json | undefined, change: Json): Json {
  if (!isObject(change)) return change;
  const result: JsonObject = isObject(value) ? { ...value } : {};
  for (const [key, member] of Object.entries(change)) {
    if (member === null) delete result[key];
    else result[key] = patched(own(result, key), member);
  }
  return result;
}

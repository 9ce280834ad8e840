import { isObject, type Json, type JsonObject } from '@yeow/frames';
import type { Ajv, ErrorObject, ValidateFunction } from 'ajv';
import { loadLibrary } from '../../library.ts';
import { excerpt } from '../fs/arguments.ts';

const MAX_LISTED_MISTAKES = 10;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text in quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a section of keys',
  null: 'empty',
};

/** Compiling takes milliseconds, and a plugin that saves often sends the same schema each time. */
let latest: { source: string; validate: ValidateFunction } | undefined;

/** The schema that says only that each value has the type of its default. */
export function schemaOf(defaults: Json): JsonObject {
  if (defaults === null) return {};
  if (isObject(defaults)) return { type: 'object', properties: mapValues(defaults, schemaOf), required: [] };
  if (!Array.isArray(defaults)) return { type: typeof defaults };
  const [type, otherType] = new Set(defaults.map((item) => schemaOf(item).type));
  return { type: 'array', items: type && !otherType ? { type } : {} };
}

/** Fills in the schema's own defaults, and throws every mistake, each on a line that starts with its place. */
export function check(value: Json, schema: JsonObject, placeOf: (keys: readonly string[]) => string): void {
  const validate = compile(schema);
  if (validate(value)) return;
  const errors = validate.errors ?? [];
  const lines = errors.slice(0, MAX_LISTED_MISTAKES).map((error) => {
    const { missingProperty, additionalProperty } = error.params;
    const path = error.instancePath.split('/').slice(1);
    const keys = path.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    if (missingProperty ?? additionalProperty) keys.push(missingProperty ?? additionalProperty);
    return `${placeOf(keys)}: ${keys.length > 0 ? JSON.stringify(keys.join('.')) : 'the file'} ${describe(error)}.`;
  });
  if (errors.length > lines.length) lines.push(`There are ${errors.length - lines.length} more mistakes.`);
  throw new Error(lines.join('\n'));
}

function describe({ keyword, params, message, data }: ErrorObject): string {
  if (keyword === 'required') return 'is missing. Add it';
  if (keyword === 'additionalProperties') return 'is not a known key. Correct or remove it';
  const found = data === null ? 'but is empty' : `not ${excerpt(data as Json)}`;
  if (keyword === 'enum') return `must be one of ${params.allowedValues.map(excerpt).join(', ')}, ${found}`;
  if (keyword !== 'type') return `${message}, ${found}`;
  const types: string[] = [params.type].flat();
  return `must be ${types.map((type) => TYPE_NAMES[type]).join(' or ')}, ${found}`;
}

function compile(schema: JsonObject): ValidateFunction {
  const source = JSON.stringify(schema);
  if (latest?.source === source) return latest.validate;
  const library = loadLibrary<{ Ajv: typeof Ajv }>('ajv');
  const ajv = new library.Ajv({ allErrors: true, verbose: true, useDefaults: true, logger: false });
  try {
    // With `$async`, every value would seem to pass.
    latest = { source, validate: ajv.compile({ ...(requiringAll(schema) as JsonObject), $async: false }) };
  } catch (error) {
    throw new Error(`The config's schema is not valid: ${(error as Error).message.replace(' ignored', '')}`);
  }
  return latest.validate;
}

/** A section with no `required` list needs all its keys. That lets their types promise that they are there. */
function requiringAll(schema: Json): Json {
  if (!isObject(schema)) return schema;
  const { properties, items, additionalProperties } = schema;
  return {
    ...(isObject(properties) && { required: Object.keys(properties) }),
    ...schema,
    ...(isObject(properties) && { properties: mapValues(properties, requiringAll) }),
    ...(isObject(items) && { items: requiringAll(items) }),
    ...(isObject(additionalProperties) && { additionalProperties: requiringAll(additionalProperties) }),
  };
}

function mapValues(object: JsonObject, change: (value: Json) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

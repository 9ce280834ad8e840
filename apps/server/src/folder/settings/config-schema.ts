import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { replaceFile } from '@yeow/fs-assets';
import { runtimeSettings } from './declarations.ts';
import { unbuiltRuntimeKeys } from './inert-keys.ts';
import type { JsonSchema } from './kinds.ts';
import { spell } from './source.ts';

export const SCHEMA_NAME = 'config.schema.json';

type Entry = readonly [key: string, schema: JsonSchema];

/** The text of the JSON Schema of `config.yml`. `deprecationMessage` and `doNotSuggest` are editors' keywords. */
export function configSchema(): string {
  const settings = Object.entries(runtimeSettings).map(([key, { kind, default: initial, meaning }]): Entry => {
    const description = `${meaning} Value: ${kind.expected}. Default: ${spell(initial)}.`;
    return [key, { description, default: initial, ...kind.schema }];
  });
  const unbuilt = [...unbuiltRuntimeKeys].map(
    (key): Entry => [key, { deprecationMessage: `${key} has no effect in this version.`, doNotSuggest: true }],
  );
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: "Yeow's settings for plugins and scripts",
    ...sectionOf([...settings, ...unbuilt]),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

/** A key may be nested at any of its dots. Only the fully nested form is offered. */
function sectionOf(entries: readonly Entry[]): JsonSchema {
  const splits = entries.flatMap(([key, schema]) =>
    [...key.matchAll(/\./g)].map(({ index }) => ({
      section: key.slice(0, index),
      entry: [key.slice(index + 1), schema] as const,
    })),
  );
  const sections = [...Map.groupBy(splits, ({ section }) => section)].map(([name, inside]): Entry => {
    const isUnbuilt = inside.every(({ entry: [, schema] }) => schema.doNotSuggest);
    return [name, { ...sectionOf(inside.map(({ entry }) => entry)), ...(isUnbuilt && { doNotSuggest: true }) }];
  });
  const properties = [...entries, ...sections].map(
    ([key, schema]): Entry => [key, key.includes('.') ? { ...schema, doNotSuggest: true } : schema],
  );
  // Null is what remains of a section whose keys are all commented out.
  return { type: ['object', 'null'], properties: Object.fromEntries(properties), additionalProperties: false };
}

/** Gives an editor this version's schema. The folder may be read-only: the server runs anyway. */
export async function placeSchema(folder: string): Promise<void> {
  const [path, text] = [join(folder, SCHEMA_NAME), configSchema()];
  if ((await readFile(path, 'utf8').catch(() => undefined)) !== text) await replaceFile(path, text).catch(() => {});
}

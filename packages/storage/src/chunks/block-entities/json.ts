import { type Compound, type List, listTag, type Tag, type TagType, tag } from '../../nbt/index.ts';

export type Json = string | number | boolean | null | undefined | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** NBT has no booleans, and JSON readers do not take a number for these. */
const FLAGS = new Set(['bold', 'italic', 'underlined', 'strikethrough', 'obfuscated', 'interpret']);

export const isObject = (json: Json): json is JsonObject =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

const isWrapper = (value: Compound) => value[''] !== undefined && Object.keys(value).length === 1;

/** An NBT list has one type. Since 1.21.5, a mixed one is of compounds, and holds anything else under an empty key. */
export function listOf(tags: readonly Tag[]): Tag {
  const type = tags[0]?.type ?? 'compound';
  const values = tags.map(({ value }) => value);
  if (type !== 'compound' && tags.every((each) => each.type === type)) return listTag<TagType>(type, values);
  return listTag(
    'compound',
    tags.map((each) => (each.type === 'compound' && !isWrapper(each.value) ? each.value : { '': each })),
  );
}

export function elementsOf(list: List): Tag[] {
  if (list.type === 'compound')
    return list.value.map((value) => (isWrapper(value) ? (value[''] as Tag) : tag('compound', value)));
  return list.value.map((value) => ({ type: list.type, value }) as Tag);
}

export function tagOfJson(json: Json): Tag | undefined {
  if (json === null || json === undefined) return undefined;
  if (typeof json === 'string') return tag('string', json);
  if (typeof json === 'boolean') return tag('byte', Number(json));
  if (typeof json === 'number') return tag((json | 0) === json ? 'int' : 'double', json);
  if (Array.isArray(json)) return listOf(json.flatMap((each) => tagOfJson(each) ?? []));
  const entries = Object.entries(json).map(([key, value]) => [key, tagOfJson(value)]);
  return tag('compound', Object.fromEntries(entries.filter(([, value]) => value)));
}

export function jsonOfTag(from: Tag | undefined, key = ''): Json {
  if (from?.type === 'list') return elementsOf(from.value).map((each) => jsonOfTag(each));
  if (from?.type === 'compound') {
    return Object.fromEntries(Object.entries(from.value).map(([name, value]) => [name, jsonOfTag(value, name)]));
  }
  return from?.type === 'byte' && FLAGS.has(key) ? from.value !== 0 : (from?.value as Json);
}

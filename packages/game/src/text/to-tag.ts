import { type Compound, listTag, type Tag, tag } from '@yeow/storage';
import type { Component } from './component.ts';
import { type Fields, toFields } from './fields.ts';

export type TextTag = Extract<Tag, { type: 'compound' }>;

/**
 * Text as 1.21.11 stores and sends it, without what a client would refuse. It is always a compound, so that several
 * make a list of one type.
 */
export function textToTag(component: Component): TextTag {
  return { type: 'compound', value: toTags(toFields(component)) };
}

function toTags(fields: Fields): Compound {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, toTag(value)]));
}

function toTag(value: Fields[string]): Tag {
  if (typeof value === 'string') return tag('string', value);
  if (typeof value === 'number') return tag('int', value);
  if (typeof value === 'boolean') return tag('byte', Number(value));
  return Array.isArray(value) ? listTag('compound', value.map(toTags)) : tag('compound', toTags(value));
}

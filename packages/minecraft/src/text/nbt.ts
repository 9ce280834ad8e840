import type { Component } from '@yeow/game';
import { type Fields, toFields } from './fields.ts';

type Tag =
  | { type: 'string'; value: string }
  | { type: 'byte' | 'int'; value: number }
  | { type: 'list'; value: { type: 'compound'; value: Record<string, Tag>[] } }
  | NbtComponent;

/** A compound in prismarine-nbt's notation. */
export interface NbtComponent {
  type: 'compound';
  value: Record<string, Tag>;
}

/** For the component fields of the configuration and play states. */
export function toNbt(component: Component): NbtComponent {
  return { type: 'compound', value: toTags(toFields(component)) };
}

function toTags(fields: Fields): Record<string, Tag> {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, toTag(value)]));
}

function toTag(value: Fields[string]): Tag {
  if (typeof value === 'string') return { type: 'string', value };
  if (typeof value === 'number') return { type: 'int', value };
  if (typeof value === 'boolean') return { type: 'byte', value: Number(value) };
  if (Array.isArray(value)) return { type: 'list', value: { type: 'compound', value: value.map(toTags) } };
  return { type: 'compound', value: toTags(value) };
}

import { isDeepStrictEqual } from 'node:util';
import { type Compound, type List, type Tag, tag } from '../nbt/index.ts';

const EMPTY_LIST: List = { type: 'end', value: [] };

/** A copy that is written as the same bytes as any equal compound: keys in order, and one kind of empty list. */
export function sorted(nbt: Compound): Compound {
  const entries = Object.entries(nbt).flatMap(([key, child]) => (child ? [[key, sortedTag(child)] as const] : []));
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function sortedTag(from: Tag): Tag {
  if (from.type === 'compound') return tag('compound', sorted(from.value));
  return from.type === 'list' ? tag('list', sortedList(from.value)) : from;
}

function sortedList(list: List): List {
  if (list.value.length === 0) return EMPTY_LIST;
  if (list.type === 'compound') return { type: 'compound', value: list.value.map(sorted) };
  return list.type === 'list' ? { type: 'list', value: list.value.map(sortedList) } : list;
}

export function isSameNbt(a: Compound, b: Compound): boolean {
  return isDeepStrictEqual(sorted(a), sorted(b));
}

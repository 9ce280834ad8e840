import type { TaskResult } from '@yeow/catalogue';
import { InvalidArgumentError } from '../describe/errors.ts';
import type { Item } from '../handles.ts';
import { task } from '../run/link.ts';

export type Meta = NonNullable<Item['meta']>;
type Facts = NonNullable<TaskResult<'item.describe'>>;

export function factsOf(item: Item): Facts {
  const facts = task('item.describe', { item });
  if (!facts) throw new InvalidArgumentError(`There is no item "${item.type}". Items have Java Edition's ids.`);
  return facts;
}

export const amountOf = ({ amount }: Item): number => amount ?? 1;

/** Every item that a handle holds is spelled as the game spells it, so that equal ones have equal JSON. */
export const withMeta = (item: Item, changes: { readonly [Name in keyof Meta]?: Meta[Name] | undefined }): Item =>
  factsOf({ ...item, meta: { ...item.meta, ...changes } as Meta }).item;

/** With no `text`, it removes the key. */
export function withPdc(item: Item, key: string, text: string | undefined): Item {
  const { [key]: old, ...others } = item.meta?.pdc ?? {};
  return text === old ? item : withMeta(item, { pdc: text === undefined ? others : { ...others, [key]: text } });
}

/** Whether the two differ in nothing but their amounts. */
export const isAlike = (a: Item, b: Item): boolean =>
  a.type === b.type && JSON.stringify(a.meta) === JSON.stringify(b.meta);

import type { TaskFamily } from '../../declare.ts';
import { bool, done, limited, list, nullable, object, optional, string, withDefault } from '../../shapes.ts';
import { pageSize, storedValue } from './values.ts';

const keyPart = limited(string, { maxLength: 512 });
const key = limited(keyPart, { minLength: 1 });
const values = limited(list(object({ key, value: nullable(storedValue) })), { maxItems: 1000 });

export const storeTasks = {
  'store.get': {
    doc:
      "Reads from the plugin's own store, and sees earlier writes. Keys have 1 to 512 characters, and values up to " +
      '1,048,576. `@yeow/api` stores JSON text.',
    params: { key },
    result: nullable(string),
  },
  'store.set': { doc: 'Answers once the value is on disk.', params: { key, value: storedValue }, result: done },
  'store.delete': { doc: 'Answers once the removal is on disk. The key may be absent.', params: { key }, result: done },
  'store.list': {
    doc:
      'A page of up to 1,000 entries whose keys start with `prefix`, ordered by UTF-16 code unit. It ends early once ' +
      'it has 1,048,576 characters. Pass `next` as `after` for the next page; it is null on the last.',
    params: {
      prefix: withDefault(keyPart, ''),
      after: optional(keyPart),
      descending: withDefault(bool, false),
      limit: pageSize,
    },
    result: object({ entries: list(object({ key: string, value: string })), next: nullable(string) }),
  },
  'store.transact': {
    doc:
      'If every key in `expect` has that value, makes all of `write` in one commit and gives true once it is on ' +
      'disk. Otherwise writes nothing and gives false. A null value is an absent key. Each list has up to 1,000 items.',
    params: { expect: optional(values), write: values },
    result: bool,
  },
} as const satisfies TaskFamily<'store'>;

import type { TaskFamily } from '../../declare.ts';
import { bool, dictionary, list, nullable, type Shape, string } from '../../shapes.ts';
import { storedValue } from './values.ts';

/** A bad key or holder is answered with null, false or nothing, so it must get past the check. */
const unchecked = <Sent>(notation: string): Shape<Sent, unknown> => ({ schema: {}, notation, optional: true });

const key = unchecked<string>('string');
const coordinate = unchecked<number | null | undefined>('int?');
const holder = {
  uuid: unchecked<string | null | undefined>('uuid?'),
  world: unchecked<string | null | undefined>('string?'),
  x: coordinate,
  y: coordinate,
  z: coordinate,
};

export const pdcTasks = {
  'pdc.get': {
    doc:
      'Reads persistent data. The holder is the first match of `{uuid}` (a player who has ever joined), ' +
      '`{world, x, y, z}` (a position) and `{world}`. Keys are lower-cased, limited to `a-z 0-9 / . _ -`, and in the ' +
      "plugin's namespace unless they have a `:`. In every `pdc` task a bad key or holder gives null, false or nothing.",
    params: { ...holder, key },
    result: nullable(string),
  },
  'pdc.set': {
    doc: 'Answers once the value is on disk. False for a bad key or holder. A value has up to 1,048,576 characters.',
    params: { ...holder, key, value: storedValue },
    result: bool,
  },
  'pdc.has': { doc: 'Whether the holder has the key.', params: { ...holder, key }, result: bool },
  'pdc.remove': {
    doc: 'Answers once the removal is on disk. True whether or not the key was there; false for a bad key or holder.',
    params: { ...holder, key },
    result: bool,
  },
  'pdc.keys': { doc: 'The keys of every namespace, as `namespace:key`.', params: holder, result: list(string) },
  'pdc.getAll': {
    doc: "The values in the plugin's own namespace, by their keys without it.",
    params: holder,
    result: dictionary(string),
  },
} as const satisfies TaskFamily<'pdc'>;

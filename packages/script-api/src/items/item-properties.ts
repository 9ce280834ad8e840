/** An item's dynamic properties: for each script, one JSON object in the item's pdc. */
import { type Members, membersOf } from '../describe/facade.ts';
import {
  boolean,
  either,
  integer,
  list,
  map,
  nothing,
  number,
  optional,
  string,
  type ValueOf,
} from '../describe/types.ts';
import { type Item, vector3 } from '../handles.ts';
import { factsOf, withPdc } from './facts.ts';
import type { ItemHolder } from './item-members.ts';

const BARE_KEY = 'properties.v1';

const value = optional(either(boolean, number, string, vector3));
type Value = ValueOf<typeof value>;

let fullKey: string | undefined;

/** The game gives a bare key the namespace of the script that writes it. */
function ownKey(): string {
  fullKey ??= Object.keys(withPdc(factsOf({ type: 'stone' }).item, BARE_KEY, '').meta?.pdc ?? {})[0] as string;
  return fullKey;
}

const textOf = (item: Item): string | undefined => item.meta?.pdc?.[ownKey()];
const valuesOf = (item: Item) => new Map<string, Value>(Object.entries(JSON.parse(textOf(item) ?? '{}')));

function withValues(item: Item, changes: readonly (readonly [string, Value])[]): Item {
  const values = [...new Map([...valuesOf(item), ...changes])].filter(([, value]) => value !== undefined);
  // In order, so that items with equal properties stack.
  values.sort(([a], [b]) => (a < b ? -1 : 1));
  const cleared = withPdc(item, ownKey(), undefined);
  return values.length > 0 ? withPdc(cleared, BARE_KEY, JSON.stringify(Object.fromEntries(values))) : cleared;
}

export function itemProperties<Self>({ read, write, writing }: ItemHolder<Self>): Members<Self> {
  const { method } = membersOf<Self>();
  return {
    getDynamicProperty: method(
      'A value that this script has stored in the item.',
      { identifier: string },
      value,
      (self, args) => valuesOf(read(self)).get(args.identifier),
    ),
    setDynamicProperty: writing(
      method(
        'Stores a value that only this script sees, or with none removes it. As JSON, all of them may take 65,535 bytes.',
        { identifier: string, value },
        nothing,
        (self, { identifier, value }) => write(self, withValues(read(self), [[identifier, value]])),
      ),
    ),
    setDynamicProperties: writing(
      method('Stores several values: all of them, or none.', { values: map(value) }, nothing, (self, { values }) =>
        write(self, withValues(read(self), Object.entries(values))),
      ),
    ),
    getDynamicPropertyIds: method(
      'The identifiers of what this script has stored in the item.',
      {},
      list(string),
      (self) => [...valuesOf(read(self)).keys()],
    ),
    getDynamicPropertyTotalByteCount: method(
      'The size of what this script has stored in the item, as JSON in UTF-8.',
      {},
      integer,
      (self) => encodeURI(textOf(read(self)) ?? '').replace(/%../g, '.').length,
    ),
    clearDynamicProperties: writing(
      method('Removes all that this script has stored in the item.', {}, nothing, (self) =>
        write(self, withPdc(read(self), ownKey(), undefined)),
      ),
    ),
  };
}

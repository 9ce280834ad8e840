import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { type Members, membersOf } from '../describe/facade.ts';
import { boolean, either, integer, list, map, nothing, number, optional, string } from '../describe/types.ts';
import { vector3 } from '../handles.ts';
import { ask } from '../run/link.ts';
import type { PropertyValue } from './requests.ts';

const MAX_STRING_LENGTH = 32_767;
/** With its holder, an identifier must fit a key of the store. */
const MAX_ID_LENGTH = 448;

const value = optional(either(boolean, number, string, vector3));

function requireLength(what: string, { length }: string, max: number): void {
  if (length > max) throw new ArgumentOutOfBoundsError(`${what} may have ${max} characters, not ${length}.`);
}

function set(holder: string, values: readonly (readonly [string, PropertyValue | undefined])[]): void {
  for (const [id, value] of values) {
    requireLength('The identifier of a dynamic property', id, MAX_ID_LENGTH);
    if (typeof value === 'string') requireLength(`The dynamic property "${id}"`, value, MAX_STRING_LENGTH);
  }
  ask(
    'setProperties',
    holder,
    values.map(([id, value]) => [id, value ?? null] as const),
  );
}

/** `holderOf` gives `world`, or an entity's UUID. */
export function dynamicProperties<Self>(holderOf: (self: Self) => string): Members<Self> {
  const { method } = membersOf<Self>();
  return {
    getDynamicProperty: method(
      'A value that this script has stored here, in this run or an earlier one.',
      { identifier: string },
      value,
      (self, { identifier }) => ask('getProperty', holderOf(self), identifier),
    ),
    setDynamicProperty: method(
      'Stores a value that only this script sees, or with none removes it. A string may have 32,767 characters.',
      { identifier: string, value },
      nothing,
      (self, { identifier, value }) => set(holderOf(self), [[identifier, value]]),
    ),
    setDynamicProperties: method(
      'Stores several values: all of them, or none if one is refused.',
      { values: map(value) },
      nothing,
      (self, { values }) => set(holderOf(self), Object.entries(values)),
    ),
    getDynamicPropertyIds: method('The identifiers of what this script has stored here.', {}, list(string), (self) =>
      ask('propertyIds', holderOf(self)),
    ),
    getDynamicPropertyTotalByteCount: method(
      'The size of what this script has stored here, identifiers included.',
      {},
      integer,
      (self) => ask('propertyBytes', holderOf(self)),
    ),
    clearDynamicProperties: method('Removes all that this script has stored here.', {}, nothing, (self) =>
      ask('clearProperties', holderOf(self)),
    ),
  };
}

import type { AttributeModifierData } from '@yeow/catalogue';
import { field, numberOf, type Tag, tag } from '@yeow/storage';
import { ATTRIBUTES, OPERATIONS, SLOT_GROUPS } from '../registries.ts';
import { checkLength, entriesOf, isRecord, keyIn, type MetaField, rewriteList, unlessEmpty } from './field.ts';

const MODIFIERS = 'minecraft:attribute_modifiers';

/** What plugins call each of the game's operations. The first name is the one that they read. */
const OPERATION_NAMES = [
  ['add_number'],
  ['add_scalar', 'add_scaled_amount'],
  ['multiply_scalar_1', 'multiply_scaled_1'],
];

const compoundOf = (entry: Tag) => (entry.type === 'compound' ? entry.value : {});
const lowerCase = (word: unknown) => (typeof word === 'string' ? word.toLowerCase() : '');

function read(entry: Tag): AttributeModifierData | undefined {
  const modifier = compoundOf(entry);
  const attribute = field(modifier, 'type', 'string');
  const amount = numberOf(modifier.amount) ?? Number.NaN;
  const operation = OPERATION_NAMES[OPERATIONS.indexOf(field(modifier, 'operation', 'string') ?? '')]?.[0];
  if (attribute === undefined || !Number.isFinite(amount) || !operation) return undefined;
  // Adding zero turns -0, which JSON lacks, into 0.
  return { attribute, amount: amount + 0, operation, slot: field(modifier, 'slot', 'string') ?? 'any' };
}

function write(modifier: unknown, nextId: () => string): Tag | undefined {
  if (!isRecord(modifier)) return undefined;
  const { amount } = modifier;
  // Before 1.21.2 an attribute's name began with whose it was.
  const attribute = keyIn(ATTRIBUTES, lowerCase(modifier.attribute).replace(/\b(generic|player|zombie)[._]/, ''));
  const operation = OPERATIONS[OPERATION_NAMES.findIndex((names) => names.includes(lowerCase(modifier.operation)))];
  const slot = lowerCase(modifier.slot ?? 'any');
  if (typeof amount !== 'number' || !Number.isFinite(amount)) return undefined;
  if (!attribute || !operation || !SLOT_GROUPS.includes(slot)) return undefined;
  return tag('compound', {
    type: tag('string', attribute),
    id: tag('string', nextId()),
    amount: tag('double', amount + 0),
    operation: tag('string', operation),
    slot: slot === 'any' ? undefined : tag('string', slot),
  });
}

export const attributeModifiers: MetaField<AttributeModifierData[]> = {
  read: (nbt) => unlessEmpty(entriesOf(nbt[MODIFIERS]).flatMap((entry) => read(entry) ?? [])),
  write(nbt, value = [], type) {
    if (!Array.isArray(value)) return;
    checkLength('attributeModifiers', value);
    // Of two modifiers with one id only one counts, even on two items. Random ids would keep equal items apart.
    const taken = new Set(entriesOf(nbt[MODIFIERS]).map((entry) => field(compoundOf(entry), 'id', 'string')));
    let count = 0;
    function nextId(): string {
      while (taken.has(`yeow:${type.name}/${count}`)) count++;
      return `yeow:${type.name}/${count++}`;
    }
    nbt[MODIFIERS] = rewriteList(nbt[MODIFIERS], value, read, (modifier) => write(modifier, nextId));
  },
};

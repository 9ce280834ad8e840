/** Codecs of the stacks that lie in another. */
import { type Compound, field, listOf, numberOf, type Tag, tag } from '@yeow/game';
import { data } from '../wire/protocol.ts';
import { type Codec, check, type Output } from './codec.ts';
import { COMPONENT_NAMES } from './ids.ts';
import { compoundIn, elementsIn, respelt, some } from './shapes.ts';
import { text } from './text.ts';
import { stringIn, within, withNamespace } from './values.ts';

export const MAX_COUNT = 99;
const MAX_SLOTS = 256;
const MAX_PILE = 64;

/** A container's tooltip names this many stacks, and counts the others. */
const NAMED_STACKS = 5;
const MAX_NAME_BYTES = 1024;

/**
 * A client adds up a bundle's weight in fractions of 32-bit integers as it decodes it, and an overflow costs it the
 * connection. None can occur within one stack's bytes while every stack size divides this.
 */
const COMMON_DENOMINATOR = 64 * 99;

const ITEM_IDS = new Map(data.itemsArray.map(({ name, id }) => [`minecraft:${name}`, id]));

/** From `{id, count, components}`. */
export function savedStackIn(value: Tag | undefined): { itemId: number; count: number; nbt: Compound } {
  const saved = compoundIn(value);
  const itemId = ITEM_IDS.get(withNamespace(stringIn(saved.id)));
  check(itemId);
  const count = within(numberOf(saved.count) ?? 1, 1, MAX_COUNT);
  return { itemId, count, nbt: field(saved, 'components', 'compound') ?? {} };
}

const stack: Codec = { write: (value, output) => output.nest(value, output), read: (input) => input.unnest(input) };

export const projectiles = some(stack, MAX_PILE);

export const bundle = some(
  respelt(stack, (value) => {
    const { count, nbt } = savedStackIn(value);
    check(COMMON_DENOMINATOR % Math.trunc(numberOf(nbt['minecraft:max_stack_size']) ?? 1) === 0);
    check(count === 1 || !nbt['minecraft:bundle_contents']);
    return value;
  }),
  MAX_PILE,
);

/** Sends what the tooltip needs and no more: the stacks side by side, bare but for the first few names. */
export const container: Codec = {
  write(value, output) {
    const slots = elementsIn(value).slice(0, MAX_SLOTS);
    const placeOf = (slot: Tag) => numberOf(compoundIn(slot).slot) ?? 0;
    let written = 0;
    const glimpse: Codec['write'] = (slot, body) => writeGlimpse(compoundIn(slot).item, written++ < NAMED_STACKS, body);
    some({ ...stack, write: glimpse }).write(listOf(slots.sort((a, b) => placeOf(a) - placeOf(b))), output);
  },
  read(input) {
    const items = Array.from({ length: input.count(MAX_SLOTS) }, () => input.unnest(input));
    return listOf(items.flatMap((item, slot) => (item ? [tag('compound', { item, slot: tag('int', slot) })] : [])));
  },
};

function writeGlimpse(value: Tag | undefined, isNamed: boolean, output: Output): void {
  const { itemId, count, nbt } = savedStackIn(value);
  const key = isNamed && ['custom_name', 'item_name'].find((each) => nbt[`minecraft:${each}`]);
  const name = output.branch(Math.max(0, output.bytesLeft - MAX_NAME_BYTES));
  if (key) name.attempt(() => text.write(nbt[`minecraft:${key}`], name.varint(COMPONENT_NAMES.indexOf(key))));
  output.varint(count).varint(itemId);
  output.varint(name.length > 0 ? 1 : 0).varint(0);
  output.raw(name.finish());
}

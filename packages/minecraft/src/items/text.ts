import { type Component, readNamelessNbt, type Tag, textFromTag, writeNamelessNbt } from '@yeow/game';
import { toNbt, toSafeNbt } from '../text/index.ts';
import { type Codec, check, Input } from './codec.ts';
import { withNamespace } from './values.ts';

const TYPES = { end: 0, string: 8, list: 9, compound: 10 };

/** By tag type: the size of a number, and of an array's element. */
const NUMBER_BYTES: Readonly<Record<number, number>> = { 1: 1, 2: 2, 3: 4, 4: 8, 5: 4, 6: 8 };
const ELEMENT_BYTES: Readonly<Record<number, number>> = { 7: 1, 11: 4, 12: 8 };

/** Text that the game has sent nests no deeper, and it may come back inside a bundle. */
const MAX_DEPTH = 256;

export const text: Codec = {
  write(value, output) {
    check(value);
    output.raw(writeNamelessNbt(toSafeNbt(value)));
  },
  read(input) {
    const written = toNbt(inert(textFromTag(readTag(input))));
    // Vanilla saves text without any style as a string.
    return (Object.keys(written.value).length === 1 && written.value.text) || written;
  },
};

/** Text from a client does nothing when pointed at, and has no arguments, which can multiply as they are drawn. */
function inert(component: Component): Component {
  const { click, hover, insertion, with: args, font, extra, ...rest } = { with: undefined, ...component };
  return { ...rest, ...(font && { font: withNamespace(font) }), ...(extra && { extra: extra.map(inert) }) };
}

export function readTag(input: Input): Tag {
  const ahead = new Input(input.rest, input.unnest);
  skip(ahead.u8(), ahead, 1);
  return readNamelessNbt(input.take(input.rest.length - ahead.rest.length));
}

/** Nothing says how long a tag is, and the reader of NBT does not tell where it stopped. */
function skip(type: number, input: Input, depth: number): void {
  check(depth <= MAX_DEPTH);
  const [numberBytes, elementBytes] = [NUMBER_BYTES[type], ELEMENT_BYTES[type]];
  if (numberBytes) input.take(numberBytes);
  else if (elementBytes) input.take(elementBytes * input.take(4).readInt32BE());
  else if (type === TYPES.string) input.take(input.take(2).readUInt16BE());
  else if (type === TYPES.list) {
    const elementType = input.u8();
    for (let left = input.take(4).readInt32BE(); left > 0; left--) {
      // A number or an empty compound would make a whole part of a text, which is dear, out of a single byte.
      check(elementType === TYPES.string || (elementType === TYPES.compound && input.rest[0] !== TYPES.end));
      skip(elementType, input, depth + 1);
    }
  } else {
    check(type === TYPES.compound);
    for (let fieldType = input.u8(); fieldType !== TYPES.end; fieldType = input.u8()) {
      skip(TYPES.string, input, depth);
      skip(fieldType, input, depth + 1);
    }
  }
}

/** Codecs of single values. Each holds both directions to the same range. */
import { numberOf, type Tag, tag } from '@yeow/game';
import { type Codec, check } from './codec.ts';

const MAX_INT = 2 ** 31 - 1;
const MAX_STRING_LENGTH = 32_767;

export function within(value: number | undefined, min: number, max: number): number {
  check(value !== undefined && value >= min && value <= max);
  return value;
}

export function stringIn(value: Tag | undefined): string {
  check(value?.type === 'string');
  return value.value;
}

export const withNamespace = (id: string): string => (id.indexOf(':') > 0 ? id : `minecraft:${id.replace(/^:/, '')}`);

export const varint = (min = -MAX_INT - 1, max = MAX_INT): Codec => ({
  write: (value, output) => output.varint(within(numberOf(value), min, max)),
  read: (input) => tag('int', within(input.varint(), min, max)),
});

/** Saved as a byte, which NBT holds with a sign. */
export const unsignedByte: Codec = {
  write: (value, output) =>
    output.varint(value?.type === 'byte' ? value.value & 0xff : within(numberOf(value), 0, 255)),
  read: (input) => tag('byte', (within(input.varint(), 0, 255) << 24) >> 24),
};

export const int: Codec = {
  write: (value, output) => output.i32(within(numberOf(value), -MAX_INT - 1, MAX_INT) | 0),
  read: (input) => tag('int', input.take(4).readInt32BE()),
};

export const float = (min = -3.4e38, max = 3.4e38): Codec => ({
  write: (value, output) => output.f32(within(numberOf(value), min, max)),
  read: (input) => tag('float', within(input.take(4).readFloatBE(), min, max)),
});

export const double: Codec = {
  write: (value, output) => output.f64(within(numberOf(value), -Number.MAX_VALUE, Number.MAX_VALUE)),
  read: (input) => tag('double', within(input.take(8).readDoubleBE(), -Number.MAX_VALUE, Number.MAX_VALUE)),
};

export const flag: Codec = {
  write: (value, output) => output.u8(within(numberOf(value), -Infinity, Infinity) === 0 ? 0 : 1),
  read: (input) => tag('byte', input.u8() === 0 ? 0 : 1),
};

/** Plain UTF-8, unlike the strings of NBT. `accept` refuses a string, or gives the spelling to use. */
function stringOf(accept: (text: string) => string): Codec {
  return {
    write: (value, output) => output.byteArray(Buffer.from(accept(stringIn(value)))),
    read: (input) => tag('string', accept(input.take(input.varint()).toString())),
  };
}

export const string = (maxLength = MAX_STRING_LENGTH, pattern = /^/): Codec =>
  stringOf((text) => {
    check(text.length <= maxLength && pattern.test(text));
    return text;
  });

export const identifier: Codec = stringOf((text) => {
  const id = withNamespace(text);
  check(id.length <= MAX_STRING_LENGTH && /^(?!\.\.:)[a-z0-9_.-]+:[a-z0-9_./-]+$/.test(id));
  return id;
});

/** Saved by name, and sent as its place among `names`, plus `first`. */
export function oneOf(names: readonly string[], first = 0, spell = (name: string) => name): Codec {
  const ids = new Map(names.map((name, index) => [name, first + index]));
  return {
    write: (value, output) => output.varint(within(ids.get(spell(stringIn(value))), 0, MAX_INT)),
    read(input) {
      const name = names[input.varint() - first];
      check(name !== undefined);
      return tag('string', name);
    },
  };
}

export const uuid: Codec = {
  write(value, output) {
    check(value?.type === 'intArray' && value.value.length === 4);
    for (const part of value.value) output.i32(part);
  },
  read: (input) =>
    tag(
      'intArray',
      Array.from({ length: 4 }, () => input.take(4).readInt32BE()),
    ),
};

/** X and z in 26 bits each, then y in 12. */
export const position: Codec = {
  write(value, output) {
    check(value?.type === 'intArray' && value.value.length === 3);
    const [x, y, z] = value.value as [number, number, number];
    output.i32((x << 6) | ((z >> 20) & 0x3f)).i32((z << 12) | (y & 0xfff));
  },
  read(input) {
    const [high, low] = [input.take(4).readInt32BE(), input.take(4).readInt32BE()];
    return tag('intArray', [high >> 6, (low << 20) >> 20, ((high << 26) >> 6) | (low >>> 12)]);
  },
};

/** An optional part, or a list, that is never sent and never accepted. */
export const nothing: Codec = {
  write: (_, output) => output.u8(0),
  read(input) {
    check(input.u8() === 0);
    return undefined;
  },
};

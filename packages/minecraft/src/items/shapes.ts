/** Codecs that are made of others. */
import { isDeepStrictEqual } from 'node:util';
import { type Compound, elementsOf, listOf, type Tag, tag } from '@yeow/game';
import { type Codec, check, type Input, type Output } from './codec.ts';
import { stringIn } from './values.ts';

/** For a list that the client sets no limit to. */
const MAX_LENGTH = 256;

/** For a list's length, and the few fields that may follow the list. */
const SPARE_BYTES = 8;

export function compoundIn(value: Tag | undefined): Compound {
  check(value?.type === 'compound');
  return value.value;
}

export function elementsIn(value: Tag | undefined): readonly Tag[] {
  if (value?.type === 'intArray') return value.value.map((each) => tag('int', each));
  if (value?.type === 'byteArray') return value.value.map((each) => tag('byte', each));
  check(value?.type === 'list');
  return elementsOf(value.value);
}

/** In the order of its keys, so that the order in which a client sent them makes no difference. */
export function compoundOf(entries: readonly (readonly [string, Tag | undefined])[]): Compound {
  return Object.fromEntries(entries.filter(([, value]) => value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The fields go in the order given. */
export function struct(fields: Readonly<Record<string, Codec>>): Codec {
  const entries = Object.entries(fields);
  return {
    write(value, output) {
      const compound = compoundIn(value);
      for (const [name, codec] of entries) codec.write(compound[name], output);
    },
    read: (input) => tag('compound', compoundOf(entries.map(([name, codec]) => [name, codec.read(input)]))),
  };
}

/** After a flag that says whether it is there. */
export const optional = (codec: Codec): Codec => ({
  write(value, output) {
    output.u8(value ? 1 : 0);
    if (value) codec.write(value, output);
  },
  read: (input) => (input.u8() === 0 ? undefined : codec.read(input)),
});

/** Always sent, but saved only if it is not the usual. */
export const usually = (usual: Tag, codec: Codec): Codec => ({
  write: (value, output) => codec.write(value ?? usual, output),
  read(input) {
    const value = codec.read(input);
    return isDeepStrictEqual(value, usual) ? undefined : value;
  },
});

/** For a value that has other saved spellings than the one which `codec` takes. */
export const respelt = (codec: Codec, respell: (value: Tag) => Tag): Codec => ({
  write: (value, output) => codec.write(value && respell(value), output),
  read: codec.read,
});

/** A struct that may be saved as its one field `name` alone. */
export const orJust = (name: string, codec: Codec): Codec =>
  respelt(codec, (value) => (value.type === 'compound' ? value : tag('compound', { [name]: value })));

export function readEach(input: Input, count: number, codec: Codec): Tag[] {
  return Array.from({ length: count }, () => {
    const value = codec.read(input);
    check(value);
    return value;
  });
}

/** A list that is sent whole or not at all, since places in it have a meaning. */
export const list = (codec: Codec, maxLength = MAX_LENGTH): Codec => ({
  write(value, output) {
    const elements = elementsIn(value);
    check(elements.length <= maxLength);
    output.varint(elements.length);
    for (const element of elements) {
      check(output.bytesLeft > 0);
      codec.write(element, output);
    }
  },
  read: (input) => listOf(readEach(input, input.count(maxLength), codec)),
});

/** Passes over what is unfit, and stops where the room ends. */
function writeSome<T>(all: readonly T[], output: Output, write: (each: T, output: Output) => void): void {
  const body = output.branch(SPARE_BYTES);
  let count = 0;
  for (const each of all) {
    const outcome = body.attempt(() => write(each, body));
    if (outcome === 'full') break;
    if (outcome === 'written') count++;
  }
  output.varint(count).raw(body.finish());
}

/** A list of which a part is better than none. */
export const some = (codec: Codec, maxLength = MAX_LENGTH): Codec => ({
  write: (value, output) => writeSome(elementsIn(value).slice(0, maxLength), output, codec.write),
  read: list(codec, maxLength).read,
});

/** A compound, sent as a list of pairs. As with `some`, a part will do. */
export const pairs = (keys: Codec, values: Codec): Codec => ({
  write(value, output) {
    writeSome(Object.entries(compoundIn(value)).slice(0, MAX_LENGTH), output, ([key, each], body) => {
      keys.write(tag('string', key), body);
      values.write(each, body);
    });
  },
  read(input) {
    const length = input.count(MAX_LENGTH);
    const entries = Array.from({ length }, () => [stringIn(keys.read(input)), values.read(input)] as const);
    return tag('compound', compoundOf(entries));
  },
});

import * as fc from 'fast-check';
import prismarine from 'prismarine-nbt';
import { expect, test } from 'vitest';
import {
  bigintOf,
  listTag,
  longOf,
  NbtError,
  readNamelessNbt,
  readNbt,
  tag,
  writeNamelessNbt,
  writeNbt,
} from './index.ts';

const text = fc.oneof(
  fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)) }),
  fc.constantFrom('__proto__', 'constructor', '', '\0', '😀', '\ud83d'),
);
const long = fc.tuple(fc.integer(), fc.integer());
const { compound } = fc.letrec((tie) => {
  const values = {
    byte: fc.integer({ min: -128, max: 127 }),
    short: fc.integer({ min: -32768, max: 32767 }),
    int: fc.integer(),
    long,
    float: fc.float(),
    double: fc.double(),
    string: text,
    byteArray: fc.array(fc.integer({ min: -128, max: 127 })),
    intArray: fc.array(fc.integer()),
    longArray: fc.array(long),
    list: tie('list'),
    compound: tie('compound'),
  };
  const typed = (shape) =>
    fc.oneof(
      { maxDepth: 3 },
      ...Object.entries(values).map(([type, value]) => shape(value).map((value) => ({ type, value }))),
    );
  return {
    list: fc.oneof(
      fc.constant({ type: 'end', value: [] }),
      typed((value) => fc.array(value, { maxLength: 3 })),
    ),
    compound: fc
      .array(
        fc.tuple(
          text,
          typed((value) => value),
        ),
        { maxLength: 6 },
      )
      .map(Object.fromEntries),
  };
});
// protodef reads a long as a subclass of Array, and `toEqual` passes over a key named `__proto__`.
const plain = (value) =>
  Array.isArray(value)
    ? Array.from(value, plain)
    : typeof value === 'object'
      ? new Map(Object.entries(value).map(([key, child]) => [key, plain(child)]))
      : value;

test('every value and type survives, with a named root or a nameless one', async () => {
  await fc.assert(
    fc.asyncProperty(text, compound, async (name, value) => {
      const root = { type: 'compound', name, value };
      expect(plain(readNbt(writeNbt(root)))).toEqual(plain(root));
      expect(plain(readNamelessNbt(writeNamelessNbt(root)).value)).toEqual(plain(value));
    }),
  );
});

test('strings are written as Java writes them, and plain UTF-8 is read too', () => {
  expect(writeNamelessNbt(tag('string', 'a\0é😀')).toString('hex')).toBe('08000b61c080c3a9eda0bdedb880');
  const value = { text: tag('string', 'é😀') };
  expect(readNbt(prismarine.writeUncompressed(prismarine.comp(value))).value).toEqual(value);
  expect(() => writeNamelessNbt(tag('string', 'é'.repeat(40_000)))).toThrow('80000 bytes');
});

test('prismarine-nbt reads what we write', () => {
  const value = { a: listTag('int', [1]), b: tag('longArray', [longOf(-2n)]), c: tag('byteArray', [-1]), d: undefined };
  const read = prismarine.simplify(prismarine.parseUncompressed(writeNbt({ value })));
  expect(JSON.stringify(read)).toBe('{"a":[1],"b":[[-1,-2]],"c":[-1]}');
  expect(bigintOf(longOf(-(2n ** 62n) - 5n))).toBe(-(2n ** 62n) - 5n);
});

test.each([
  ['a list of 16 million end tags', '0a0000 090000 00 00ffffff 00', 'does not fit'],
  ['a list without a type', '0a0000 090000 00 00000001 00', 'has no type'],
  ['a huge array', '0a0000 0c0000 7fffffff 00', 'does not fit'],
  ['a negative length', '0a0000 070000 ffffffff 00', 'does not fit'],
  ['an unknown type', '0a0000 0d0000 00', 'not a tag type'],
  ['a broken string', '0a0000 080000 0002 c328 00', 'not UTF-8'],
  ['endless nesting', '0a0000'.repeat(5000), 'nested more than 512'],
  ['another root', '080000 0000', 'does not start with a compound'],
])('%s is refused', (_, hex, cause) => {
  expect(() => readNbt(Buffer.from(hex.replaceAll(' ', ''), 'hex'))).toThrow(cause);
});

test('NBT that is cut short anywhere is refused', () => {
  const bytes = writeNbt({ value: { a: listTag('compound', [{ b: tag('string', 'é'), c: tag('intArray', [1]) }]) } });
  for (let end = 0; end < bytes.length; end++) expect(() => readNbt(bytes.subarray(0, end))).toThrow(NbtError);
});

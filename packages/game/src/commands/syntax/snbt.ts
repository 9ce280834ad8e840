/** NBT as commands spell it. The npm readers take neither a value in the middle of a line nor today's syntax. */
import { bigintOf, listOf, longOf, type Tag, tag } from '@yeow/storage';
import { fitsString } from '../../text/client-rules.ts';
import { BARE, Mistake, quoted, type Reader } from './reader.ts';

/** Far above what anyone types. The length of a command bounds the size. */
const MAX_DEPTH = 64;

const INTEGER = /^([+-]?)(0x[\da-f]+|0b[01]+|0|[1-9]\d*)(?:([su]?)([bsil]))?$/;
const DECIMAL = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)([fd]?)$/;

const INTEGERS = {
  b: { type: 'byte', bits: 8 },
  s: { type: 'short', bits: 16 },
  i: { type: 'int', bits: 32 },
  l: { type: 'long', bits: 64 },
} as const;
type Suffix = keyof typeof INTEGERS;

const ESCAPES: Readonly<Record<string, string>> = { b: '\b', s: ' ', t: '\t', n: '\n', f: '\f', r: '\r' };

/** Reads one value. Throws a `Mistake`. */
export function readSnbt(reader: Reader, depth = 1): Tag {
  if (depth > MAX_DEPTH) throw new Mistake(reader.at, `the value is nested more than ${MAX_DEPTH} deep`);
  if (reader.skip('{')) return readCompound(reader, depth);
  const array = reader.take(/\[ *[BIL] *;/y);
  if (array) return readArray(reader, array.replace(/\W/g, '').toLowerCase() as Suffix);
  if (reader.skip('[')) return listOf(readUpTo(reader, ']', () => readSnbt(reader, depth + 1)));
  if (reader.next === '"' || reader.next === "'") return tag('string', readString(reader));
  return readBare(reader, 'i');
}

/** Members with commas between them, and perhaps one after the last. */
export function readUpTo<T>(reader: Reader, end: string, readMember: () => T): T[] {
  const members: T[] = [];
  for (reader.skipSpaces(); !reader.skip(end); reader.skipSpaces()) {
    if (reader.next === undefined) throw new Mistake(reader.at, `the closing ${end} is missing`);
    members.push(readMember());
    reader.skipSpaces();
    if (!reader.skip(',') && reader.next !== end) throw new Mistake(reader.at, `expected , or ${end}`);
  }
  return members;
}

function readCompound(reader: Reader, depth: number): Tag {
  const entries = readUpTo(reader, '}', () => {
    const key = readString(reader);
    if (key === '') throw new Mistake(reader.at, 'expected a key or the closing }');
    if (!reader.take(/ *: */y)) throw new Mistake(reader.at, `expected : after ${quoted(key)}`);
    return [key, readSnbt(reader, depth + 1)];
  });
  return tag('compound', Object.fromEntries(entries));
}

function readArray(reader: Reader, suffix: Suffix): Tag {
  const members = readUpTo(reader, ']', () => {
    const { at } = reader;
    const member = readBare(reader, suffix);
    const bits = Object.values(INTEGERS).find(({ type }) => type === member.type)?.bits ?? Infinity;
    if (bits > INTEGERS[suffix].bits) throw new Mistake(at, `this array holds only ${INTEGERS[suffix].type}s`);
    return member.type === 'long' ? bigintOf(member.value) : BigInt(member.value as number);
  });
  if (suffix === 'l') return tag('longArray', members.map(longOf));
  return tag(suffix === 'b' ? 'byteArray' : 'intArray', members.map(Number));
}

function readString(reader: Reader): string {
  const { at, next: quote } = reader;
  if (quote !== '"' && quote !== "'") return reader.take(BARE);
  let text = '';
  for (reader.at++; !reader.skip(quote); ) {
    if (reader.next === undefined) throw new Mistake(at, `the closing ${quote} is missing`);
    text += reader.skip('\\') ? readEscape(reader) : reader.take(/./sy);
  }
  if (!fitsString(text)) throw new Mistake(at, 'a string can have at most 65535 bytes');
  return text;
}

function readEscape(reader: Reader): string {
  const code = reader.take(/[bstnfr\\'"]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(0[\da-fA-F]|10)[\da-fA-F]{4}/y);
  if (code === '') throw new Mistake(reader.at, `${quoted(`\\${reader.next ?? ''}`)} is not a known escape`);
  return code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
}

/** A number, a boolean or a word. An integer without a suffix takes `usual`. */
function readBare(reader: Reader, usual: Suffix): Tag {
  const { at } = reader;
  const word = reader.take(BARE);
  if (word === '') throw new Mistake(at, 'expected a value');
  if (/^(true|false)$/i.test(word)) return tag('byte', Number(word.length === 4));
  if (!/^[\d.+-]/.test(word)) return tag('string', word);
  const number = parseNumber(word.toLowerCase().replaceAll('_', ''), usual);
  if (!number) throw new Mistake(at, `${quoted(word)} is no number, or too large for its type. Text needs quotes`);
  return number;
}

function parseNumber(word: string, usual: Suffix): Tag | undefined {
  const [, sign, digits, signedness, suffix = usual] = INTEGER.exec(word) ?? [];
  if (digits !== undefined) {
    const { type, bits } = INTEGERS[suffix as Suffix];
    const value = BigInt(digits) * (sign === '-' ? -1n : 1n);
    const isUnsigned = signedness ? signedness === 'u' : /^0[xb]/.test(digits);
    if (value !== (isUnsigned ? BigInt.asUintN : BigInt.asIntN)(bits, value)) return undefined;
    return type === 'long' ? tag(type, longOf(value)) : tag(type, Number(BigInt.asIntN(bits, value)));
  }
  const [, decimal, size] = DECIMAL.exec(word) ?? [];
  const value = size === 'f' ? Math.fround(Number(decimal)) : Number(decimal);
  return Number.isFinite(value) && /[.efd]/.test(word) ? tag(size === 'f' ? 'float' : 'double', value) : undefined;
}

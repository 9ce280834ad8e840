/** Each shape checks a typed value, and gives it the tag types that vanilla would save it with. */
import { isDeepStrictEqual } from 'node:util';
import { type Compound, elementsOf, listField, listOf, numberOf, type Tag, tag } from '@yeow/storage';
import { quoted } from '../../commands/syntax/reader.ts';
import { keyOf } from '../../materials/materials.ts';
import { isIdentifier } from '../../text/client-rules.ts';

/** Why a value cannot be a component's. */
export class Misfit {
  /** A sentence that names the place, such as `lore[2]`. */
  readonly problem: string;

  constructor(problem: string) {
    this.problem = problem;
  }
}

/** Throws a `Misfit`. `path` names the value. */
export type Shape = (value: Tag, path: string) => Tag;

/** A key of a compound that may be left out. It is also left out if it has its `usual` value. */
interface Optional {
  readonly shape: Shape;
  readonly usual?: Tag;
}

const MAX_INT = 2 ** 31 - 1;
const MAX_FLOAT = 3.4e38;

export function refuse(path: string, expected: string): never {
  throw new Misfit(`${path} must be ${expected}`);
}

function numeric(type: 'byte' | 'int' | 'float' | 'double', min: number, max: number, expected: string): Shape {
  return (value, path) => {
    const number = numberOf(value) ?? Number.NaN;
    const isWhole = type === 'byte' || type === 'int';
    if (!(number >= min && number <= max) || (isWhole && !Number.isInteger(number))) refuse(path, expected);
    return tag(type, type === 'byte' ? (number << 24) >> 24 : type === 'float' ? Math.fround(number) : number);
  };
}

export const int = (min = -MAX_INT - 1, max = MAX_INT) => numeric('int', min, max, `an integer from ${min} to ${max}`);
export const unsignedByte = numeric('byte', 0, 255, 'an integer from 0 to 255');
export const flag = numeric('byte', 0, 1, 'true or false');
export const float = numeric('float', -MAX_FLOAT, MAX_FLOAT, 'a number');
export const amount = numeric('float', 0, MAX_FLOAT, 'a number of at least 0');
export const positive = numeric('float', 1e-30, MAX_FLOAT, 'a number above 0');
export const double = numeric('double', -Number.MAX_VALUE, Number.MAX_VALUE, 'a number');

/** `spell` gives the string to store, or undefined for one that it refuses. */
export function spelled(expected: string, spell: (text: string) => string | undefined): Shape {
  return (value, path) =>
    tag('string', (value.type === 'string' ? spell(value.value) : undefined) ?? refuse(path, expected));
}

export const string = (maxLength = 32_767) =>
  spelled(`a string of at most ${maxLength} characters`, (text) => (text.length <= maxLength ? text : undefined));

export const identifier = spelled('a key, such as "pack:name"', (text) =>
  isIdentifier(text) ? keyOf(text) : undefined,
);

export function word(words: string | readonly string[]): Shape {
  const all = typeof words === 'string' ? words.split(/\s+/) : words;
  return spelled(`one of ${all.join(', ')}`, (text) => (all.includes(text) ? text : undefined));
}

/** `what` is such as `an enchantment`. */
export function entry(what: string, keys: ReadonlySet<string>): Shape {
  return (value, path) => {
    if (value.type !== 'string') refuse(path, `the key of ${what}`);
    if (value.value.startsWith('#')) throw new Misfit(`${path}: tags are not supported`);
    if (!keys.has(keyOf(value.value))) throw new Misfit(`${path}: ${quoted(value.value)} is not ${what}`);
    return tag('string', keyOf(value.value));
  };
}

export function list(member: Shape, maxLength = 256): Shape {
  return (value, path) => {
    const ints = value.type === 'intArray' ? value.value.map((each) => tag('int', each)) : undefined;
    const members = value.type === 'list' ? elementsOf(value.value) : ints;
    if (!members || members.length > maxLength) refuse(path, `a list [...] of at most ${maxLength}`);
    return listOf(members.map((each, at) => member(each, `${path}[${at}]`)));
  };
}

export function ints(length?: number): Shape {
  return (value, path) => {
    const members = listField({ all: list(int())(value, path) }, 'all', 'int');
    return length && members.length !== length ? refuse(path, `${length} integers`) : tag('intArray', members);
  };
}

export function compoundIn(value: Tag, path: string): Compound {
  return value.type === 'compound' ? value.value : refuse(path, 'a compound {...}');
}

export const anyCompound: Shape = (value, path) => tag('compound', compoundIn(value, path));

export function dictionary(key: Shape, member: Shape): Shape {
  return (value, path) => {
    const entries = Object.entries(compoundIn(value, path)).map(([name, each]) => [
      key(tag('string', name), path).value,
      each && member(each, `${path}.${name.slice(0, 40)}`),
    ]);
    return tag('compound', Object.fromEntries(entries));
  };
}

export const optional = (shape: Shape, usual?: Tag): Optional => ({ shape, usual });

/** Vanilla ignores a key that it does not know. Here that is a mistake, as it is most likely a slip. */
export function struct(fields: Readonly<Record<string, Shape | Optional>>): Shape {
  return (value, path) => {
    const given = compoundIn(value, path);
    const stray = Object.keys(given).find((name) => !Object.hasOwn(fields, name));
    if (stray !== undefined) {
      throw new Misfit(
        `${path} cannot have ${quoted(stray)}. It takes: ${Object.keys(fields).join(', ') || 'nothing'}`,
      );
    }
    const nbt: Compound = {};
    for (const [name, field] of Object.entries(fields)) {
      const { shape, usual } = typeof field === 'function' ? optional(field) : field;
      if (!given[name] && shape === field) throw new Misfit(`${path} needs "${name}"`);
      const checked = given[name] && shape(given[name], `${path}.${name}`);
      if (checked && !isDeepStrictEqual(checked, usual)) nbt[name] = checked;
    }
    return tag('compound', nbt);
  };
}

/** A value that is no compound stands for one with only this key. */
export function orJust(key: string, shape: Shape): Shape {
  return (value, path) => shape(value.type === 'compound' ? value : tag('compound', { [key]: value }), path);
}

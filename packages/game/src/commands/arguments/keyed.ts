import { type ArgumentValues, type BlockState, TaskError } from '@yeow/catalogue';
import type { BlockType } from '../../materials/block-type.ts';
import type { ItemType, Materials } from '../../materials/materials.ts';
import { Mistake, quoted, type Reader } from '../syntax/reader.ts';
import { fixed, type Kind } from './kind.ts';

/** What a client takes as a key, but for the letter case. */
const KEY = /([\w.-]*:)?[\w./-]*/y;

export function readKey(reader: Reader): string {
  if (reader.next === '#') throw new Mistake(reader.at, 'tags are not supported');
  return reader.take(KEY).toLowerCase();
}

export const key: Kind<string> = {
  expects: () => 'a key (<namespace>:<path>, of a-z, 0-9, _ . - and /)',
  read: (reader) => fixed(reader.take(KEY)),
};

function readState(reader: Reader, type: BlockType): BlockState {
  const typed = new Map<string, string>();
  reader.pairs((key, keyAt) => {
    const name = key.toLowerCase();
    if (typed.has(name)) throw new Mistake(keyAt, `${name} is given twice`);
    const valueAt = reader.at;
    const value = reader.string();
    const values = type.kind.properties.find(([known]) => known === name)?.[1];
    if (!values) {
      const known = type.kind.properties.map(([known]) => known).join(', ') || 'none';
      throw new Mistake(keyAt, `${type.key} has no property ${quoted(key)}. It has: ${known}`);
    }
    if (!values.includes(value.toLowerCase())) {
      throw new Mistake(valueAt, `${name} must be one of ${values.join(', ')}, not ${quoted(value)}`);
    }
    typed.set(name, value);
  });
  const whole = type.describe(type.stateWith(Object.fromEntries(typed)));
  return Object.fromEntries(Object.entries(whole).filter(([name]) => typed.has(name)));
}

const spellings = (word: string, types: readonly { name: string; key: string }[]): string[] =>
  types.map(({ name, key }) => (word.includes(':') ? key : name));

export const block: Kind<ArgumentValues['block']> = {
  expects: () => 'a block (such as stone or oak_stairs[facing=east])',
  read(reader, _, materials) {
    const start = reader.at;
    const type = materials.find(readKey(reader))?.block;
    if (!type) throw new Mistake(start);
    const state = reader.skip('[') ? readState(reader, type) : {};
    if (reader.next === '{') throw new Mistake(reader.at, 'block entity data is not supported');
    return fixed({ type: type.key, state });
  },
  suggest(word, { materials }) {
    const bracket = word.indexOf('[');
    if (bracket < 0) return spellings(word, materials.blocks);
    const done = word.slice(0, Math.max(bracket, word.lastIndexOf(',')) + 1);
    const properties = materials.find(word.slice(0, bracket))?.block?.kind.properties ?? [];
    return properties
      .filter(([name]) => !done.includes(`${name}=`))
      .flatMap(([name, values]) => values.map((value) => `${done}${name}=${value}`));
  },
};

export function readItemType(reader: Reader, materials: Materials): ItemType {
  const start = reader.at;
  const type = materials.find(readKey(reader))?.item;
  if (!type) throw new Mistake(start);
  return type;
}

export const item: Kind<string> = {
  expects: () => 'an item (such as diamond_sword)',
  read(reader, _, materials) {
    const type = readItemType(reader, materials);
    if (reader.next === '[') throw new Mistake(reader.at, 'item components are not supported');
    return fixed(type.key);
  },
  suggest: (word, { materials }) => spellings(word, materials.items),
};

/** A world's name as a client lets one type it. */
const keyOfWorld = (name: string): string => name.toLowerCase().replace(/[^\w./-]/g, '_');

export const world: Kind<string> = {
  expects: () => "a world's name",
  read(reader) {
    const key = readKey(reader);
    const path = key.slice(key.indexOf(':') + 1);
    return {
      resolve({ worldNames }) {
        const names = worldNames();
        const name =
          names.find((known) => known.toLowerCase() === path) ??
          names.find((known) => keyOfWorld(known) === path) ??
          (path === 'overworld' ? names[0] : undefined);
        if (name === undefined) throw new TaskError(`Unknown world ${quoted(key)}`);
        return name;
      },
    };
  },
  suggest: (_, { worldNames }) => worldNames().map(keyOfWorld),
};

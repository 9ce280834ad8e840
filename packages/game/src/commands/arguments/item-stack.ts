import type { CheckedItem } from '@yeow/catalogue';
import { type Compound, componentKey, tag } from '@yeow/storage';
import { Components, Items } from '../../items/index.ts';
import { checkComponent, Misfit } from '../../items/typed/index.ts';
import { Mistake, type Reader } from '../syntax/reader.ts';
import { readSnbt, readUpTo } from '../syntax/snbt.ts';
import { item, readItemType, readKey } from './keyed.ts';
import type { Kind } from './kind.ts';

/** Reads `name=value` and `!name`, up to `]`. */
function readComponents(reader: Reader): Compound {
  const nbt: Compound = {};
  const seen = new Set<string>();
  readUpTo(reader, ']', () => {
    const { at } = reader;
    const mark = reader.take(/(! *)?/y).trim();
    const name = readKey(reader);
    if (name === '') throw new Mistake(at, "expected a component's name or the closing ]");
    const key = componentKey(name);
    if (seen.has(key)) throw new Mistake(at, `${name} is given twice`);
    seen.add(key);
    if (!mark && !reader.take(/ *= */y)) throw new Mistake(reader.at, `expected = after ${name.slice(0, 40)}`);
    try {
      nbt[mark + key] = checkComponent(mark + key, mark ? tag('compound', {}) : readSnbt(reader));
    } catch (thrown) {
      throw thrown instanceof Misfit ? new Mistake(at, thrown.problem) : thrown;
    }
  });
  return nbt;
}

export const itemStack: Kind<CheckedItem> = {
  expects: () => 'an item (such as diamond_sword or stick[custom_name="Wand"])',
  read(reader, _, materials) {
    const type = readItemType(reader, materials);
    if (reader.next === '{') throw new Mistake(reader.at, 'write components in brackets, as in stick[damage=1]');
    const components = reader.skip('[') ? Components.of(readComponents(reader)) : undefined;
    return { resolve: () => new Items(materials).toPlugin({ type, count: 1, components }) as CheckedItem };
  },
  suggest: item.suggest,
};

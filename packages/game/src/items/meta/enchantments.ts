import { type Compound, field, numberOf, tag } from '@yeow/storage';
import type { ItemType } from '../../materials/materials.ts';
import { ENCHANTMENTS, MAX_LEVEL } from '../registries.ts';
import { intIn, isRecord, keyIn, type MetaField, unlessEmpty } from './field.ts';

const keyFor = ({ name }: ItemType) => `minecraft:${name === 'enchanted_book' ? 'stored_' : ''}enchantments`;

export const enchantments: MetaField<Record<string, number>> = {
  read(nbt, type) {
    const levels = Object.entries(field(nbt, keyFor(type), 'compound') ?? {}).flatMap(([key, value]) => {
      const level = intIn(numberOf(value), 1);
      return level && key.includes(':') ? [[key, level]] : [];
    });
    return unlessEmpty(Object.fromEntries(levels));
  },
  write(nbt, value = {}, type) {
    if (!isRecord(value)) return;
    const old = field(nbt, keyFor(type), 'compound') ?? {};
    const levels: Compound = {};
    for (const [name, given] of Object.entries(value)) {
      // One that came from a data pack stays, though none can be added.
      const key = name.includes(':') && old[name] ? name : keyIn(ENCHANTMENTS, name);
      const level = intIn(given, 1, Infinity);
      if (key && level) levels[key] = tag('int', Math.min(level, MAX_LEVEL));
    }
    nbt[keyFor(type)] = tag('compound', levels);
  },
};

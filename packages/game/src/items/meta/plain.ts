import { type Compound, field, listField, listTag, numberOf, tag } from '@yeow/storage';
import type { ItemType } from '../../materials/materials.ts';
import { amend, intIn, type MetaField } from './field.ts';

const MODEL_DATA = 'minecraft:custom_model_data';
const DAMAGE = 'minecraft:damage';
const UNBREAKABLE = 'minecraft:unbreakable';

const MIN_INT = -(2 ** 31);

const floatsOf = (nbt: Compound) => listField(field(nbt, MODEL_DATA, 'compound'), 'floats', 'float');

/** The first of the component's floats. */
export const customModelData: MetaField<number> = {
  read: (nbt) => intIn(floatsOf(nbt)[0], MIN_INT),
  write(nbt, value) {
    const first = intIn(value, MIN_INT);
    if (value === undefined) nbt[MODEL_DATA] = undefined;
    else if (first !== undefined) {
      amend(nbt, MODEL_DATA, { floats: listTag('float', [Math.fround(first), ...floatsOf(nbt).slice(1)]) });
    }
  },
};

const wearsOut = (nbt: Compound, type: ItemType) => type.maxDurability > 0 || !!nbt['minecraft:max_damage'];

export const damage: MetaField<number> = {
  read: (nbt, type) => (wearsOut(nbt, type) ? intIn(numberOf(nbt[DAMAGE]), 1) : undefined),
  write(nbt, value = 0, type) {
    const points = intIn(value, 0);
    if (points !== undefined && wearsOut(nbt, type)) nbt[DAMAGE] = tag('int', points);
  },
};

export const unbreakable: MetaField<true> = {
  read: (nbt) => (nbt[UNBREAKABLE] ? true : undefined),
  write(nbt, value = false) {
    if (typeof value === 'boolean') nbt[UNBREAKABLE] = value ? tag('compound', {}) : undefined;
  },
};

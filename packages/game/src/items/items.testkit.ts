import { Reader } from '../commands/syntax/reader.ts';
import { readSnbt } from '../commands/syntax/snbt.ts';
import { sharedMaterials } from '../materials/materials.ts';
import { Components, Items } from './index.ts';

export const items = new Items(sharedMaterials());

export const nbt = (snbt): any => readSnbt(new Reader(snbt.replace(/\n\s*/g, ''))).value;
export const components = (snbt) => Components.of(nbt(snbt));

/** A stack as a file of that version would hold it. Its components are not checked. */
export const stored = (id, snbt = '{}', dataVersion = 4671) =>
  items.fromNbt(nbt(`{id:"minecraft:${id}",count:1,components:${snbt}}`), dataVersion);

export const made = (type, meta, caller = { name: 'Shops' }) => items.fromPlugin({ type, amount: 1, meta }, caller);

/** As a plugin reads it, and may keep it in a file. */
export const read = (stack) => JSON.parse(JSON.stringify(items.toPlugin(stack)));

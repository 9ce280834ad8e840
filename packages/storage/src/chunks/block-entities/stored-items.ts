import { type Compound, field, listField, listTag, tag } from '../../nbt/index.ts';
import { currentName } from '../block-states.ts';
import { withTextFor } from './text-fields.ts';

/**
 * On an item in a chunk of another version: `{DataVersion, components}`, as the item was before it was converted.
 * Vanilla ignores the key, and leaves it out when it next saves the chunk. Its spelling is part of the file's format.
 */
const ORIGINAL = 'yeow:original';

/** An entry of `Items` as it was before any conversion, and the version whose format that is. */
export function originalItem(item: Compound, dataVersion: number): { nbt: Compound; dataVersion: number } {
  const { [ORIGINAL]: _, ...plain } = item;
  const original = field(item, ORIGINAL, 'compound');
  const version = field(original, 'DataVersion', 'int');
  if (version === undefined) return { nbt: item, dataVersion };
  return { nbt: { ...plain, components: original?.components }, dataVersion: version };
}

/** An entry of `Items` in another version's format, as far as that can be had. `originalItem` undoes it exactly. */
export function itemFor(item: Compound, fromVersion: number, toVersion: number): Compound {
  const id = field(item, 'id', 'string');
  const renamed = id === undefined ? item : { ...item, id: tag('string', currentName(id, fromVersion)) };
  const { nbt, dataVersion } = originalItem(renamed, fromVersion);
  if (dataVersion === toVersion || !nbt.components) return nbt;
  const holder = withTextFor({ Items: listTag('compound', [nbt]) }, dataVersion, toVersion);
  const original = tag('compound', { DataVersion: tag('int', dataVersion), components: nbt.components });
  return { ...listField(holder, 'Items', 'compound')[0], [ORIGINAL]: original };
}

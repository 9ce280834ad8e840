import { convertItem } from '../../items/versions.ts';
import { type Compound, field, readNbt, tag, writeNamelessNbt, writeNbt } from '../../nbt/index.ts';
import { namespaced } from '../block-states.ts';
import type { BlockEntity } from '../stored-chunk.ts';
import { shownOf } from './shown.ts';
import { type Change, each, withTextFor } from './text-fields.ts';

/**
 * Types that came after text became NBT, with the first release that had them. Vanilla does not upgrade a type that
 * the chunk's version lacked, so in an older chunk these have today's format.
 */
const NEW_TYPES = new Map([
  ['minecraft:test_block', 4325],
  ['minecraft:test_instance_block', 4325],
  ['minecraft:shelf', 4554],
  ['minecraft:copper_golem_statue', 4554],
]);

const formatOf = (type: string, dataVersion: number) => Math.max(dataVersion, NEW_TYPES.get(type) ?? 0);

/** Takes NBT as a chunk holds it, with its type under `id`. Undefined if it has none. Its position is left out. */
export function blockEntityFrom(nbt: Compound, version: number): BlockEntity | undefined {
  const id = field(nbt, 'id', 'string');
  if (id === undefined) return undefined;
  const type = namespaced(id);
  const dataVersion = formatOf(type, version);
  const shown = shownOf(type, nbt, dataVersion);
  const saved = writeNbt({ value: { ...nbt, id: undefined, x: undefined, y: undefined, z: undefined } });
  return { type, dataVersion, saved, shown: shown && writeNamelessNbt(shown) };
}

/** Its NBT for a chunk of that version, without type or position. */
export function blockEntityNbt({ type, saved, dataVersion }: BlockEntity, chunkVersion: number): Compound {
  const version = formatOf(type, chunkVersion);
  const nbt = readNbt(saved).value;
  if (version === dataVersion) return nbt;
  const item: Change = (from) =>
    from.type === 'compound' ? tag('compound', convertItem(from.value, dataVersion, version)) : from;
  const converted = { ...withTextFor(nbt, dataVersion, version) };
  // From the original, so that no text is converted twice.
  for (const [key, change] of Object.entries({ Items: each(item), item, Book: item, RecordItem: item })) {
    if (nbt[key]) converted[key] = change(nbt[key]);
  }
  return converted;
}

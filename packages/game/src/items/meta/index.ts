import { isDeepStrictEqual } from 'node:util';
import { type Caller, type ItemMeta, TaskError } from '@yeow/catalogue';
import type { Compound } from '@yeow/storage';
import type { ItemType } from '../../materials/materials.ts';
import { Components } from '../components.ts';
import { attributeModifiers } from './attributes.ts';
import { color } from './color.ts';
import { enchantments } from './enchantments.ts';
import { isRecord, type MetaField } from './field.ts';
import { pdc } from './pdc.ts';
import { customModelData, damage, unbreakable } from './plain.ts';
import { potionEffects } from './potions.ts';
import { decodeRest, encodeRest } from './rest.ts';
import { skullOwner } from './skull.ts';
import { displayName, lore } from './text.ts';
import { hideTooltip, itemFlags } from './tooltip.ts';

/** What the fields may add to an item. `rest` does not count, so that whatever was read can be written back. */
const MAX_META_BYTES = 256 * 1024;

const FIELDS = Object.entries({
  displayName,
  lore,
  customModelData,
  damage,
  unbreakable,
  hideTooltip,
  enchantments,
  itemFlags,
  color,
  potionEffects,
  skullOwner,
  attributeModifiers,
  pdc,
} satisfies { [Name in Exclude<keyof ItemMeta, 'rest'>]: MetaField<ItemMeta[Name]> });

/** Plugins write "not set" in several ways. */
function given(value: unknown): unknown {
  return value === null || value === false || (Array.isArray(value) && value.length === 0) ? undefined : value;
}

/** Starts from `rest`, and writes each field that no longer says what `rest` says. */
export function componentsOf(meta: unknown, type: ItemType, caller?: Caller): Components | undefined {
  if (!isRecord(meta)) return undefined;
  const rest = meta.rest === undefined || meta.rest === null ? undefined : Components.of(decodeRest(meta.rest));
  const originals = rest?.nbt ?? {};
  const nbt = { ...originals };
  for (const [name, field] of FIELDS) {
    const value = given(meta[name]);
    if (!isDeepStrictEqual(value, field.read(originals, type))) field.write(nbt, value, type, caller);
  }
  const components = Components.of(nbt);
  const addedBytes = (components?.sizeBytes ?? 0) - (rest?.sizeBytes ?? 0);
  if (addedBytes > MAX_META_BYTES) {
    throw new TaskError(`An item's meta takes ${addedBytes} bytes; the limit is ${MAX_META_BYTES}`);
  }
  return components;
}

/** Its `rest` holds each component that the fields alone would not give back. */
export function metaOf({ nbt }: Components, type: ItemType): ItemMeta {
  const values = FIELDS.map(([name, field]) => [name, field.read(nbt, type)]);
  const meta: ItemMeta = Object.fromEntries(values.filter(([, value]) => value !== undefined));
  const rebuilt = rebuild(meta, type);
  const lost = Object.entries(nbt).filter(([key, value]) => !isDeepStrictEqual(value, rebuilt[key]));
  return lost.length > 0 ? { ...meta, rest: encodeRest(Object.fromEntries(lost)) } : meta;
}

function rebuild(meta: ItemMeta, type: ItemType): Compound {
  try {
    return componentsOf(meta, type)?.nbt ?? {};
  } catch (error) {
    // An item from a file may be past the limits that plugins have.
    if (error instanceof TaskError) return {};
    throw error;
  }
}

import { type Caller, TaskError } from '@yeow/catalogue';
import { type Compound, elementsOf, field, listOf, type Tag, tag } from '@yeow/storage';
import { type ItemType, keyOf } from '../../materials/materials.ts';

/** Far above the effects, modifiers or flags of a real item. */
const MAX_ENTRIES = 256;

/** One field of a plugin's `meta`, and the part of one component that it stands for. */
export interface MetaField<Value> {
  /** Undefined if it is not set, or does not suit the type. */
  read(nbt: Compound, type: ItemType): Value | undefined;
  /**
   * Replaces that part in `nbt`, and changes no tag in place. Undefined takes it away, and a value that is invalid or
   * does not suit the type changes nothing. Throws a `TaskError` past a limit.
   */
  write(nbt: Compound, value: unknown, type: ItemType, caller: Caller | undefined): void;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Truncated toward zero. Undefined for what is no number within the bounds. */
export function intIn(value: unknown, min: number, max = 2 ** 31 - 1): number | undefined {
  const int = typeof value === 'number' ? Math.trunc(value) + 0 : Number.NaN;
  return int >= min && int <= max ? int : undefined;
}

export function keyIn(keys: ReadonlySet<string>, value: unknown): string | undefined {
  return typeof value === 'string' && keys.has(keyOf(value)) ? keyOf(value) : undefined;
}

export function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

/** Sets some keys of a component that is a compound. */
export function amend(nbt: Compound, key: string, parts: Compound): void {
  nbt[key] = tag('compound', { ...field(nbt, key, 'compound'), ...parts });
}

export function entriesOf(list: Tag | undefined): Tag[] {
  return list?.type === 'list' ? elementsOf(list.value) : [];
}

export function checkLength(name: string, list: readonly unknown[], max = MAX_ENTRIES): void {
  if (list.length > max) throw new TaskError(`An item's meta.${name} has ${list.length} entries; the limit is ${max}`);
}

/** The order of a flat object's keys does not matter. */
const spell = (value: unknown) => JSON.stringify(isRecord(value) ? Object.entries(value).sort() : value);

/**
 * A list for `values`. An entry that still reads as one of them is kept as it was, with all that reading loses, and
 * so is one that cannot be read. Undefined if that leaves none.
 */
export function rewriteList(
  old: Tag | undefined,
  values: readonly unknown[],
  read: (entry: Tag) => unknown,
  write: (value: unknown) => Tag | undefined,
): Tag | undefined {
  const originals = Map.groupBy(entriesOf(old), (entry) => spell(read(entry)));
  const unread = originals.get(spell(undefined)) ?? [];
  const entries = values.flatMap((value) => originals.get(spell(value ?? null))?.shift() ?? write(value) ?? []);
  return entries.length + unread.length > 0 ? listOf([...entries, ...unread]) : undefined;
}

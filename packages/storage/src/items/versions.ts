import { type Change, each, within } from '../chunks/block-entities/text-fields.ts';
import { currentName, namespaced, olderName } from '../chunks/block-states.ts';
import { DATA_VERSION } from '../chunks/stored-chunk.ts';
import { type Compound, field, tag } from '../nbt/index.ts';
import { atKeys, FORMAT_CHANGES } from './format-changes.ts';
import { isSameNbt } from './sorted.ts';

/**
 * Where an older format cannot say all of an item's components, they are also kept under this key, beside `id`, as
 * `{DataVersion, components}`. Vanilla ignores it, and leaves it out when it saves the item again.
 */
const EXACT = 'yeow:exact';

/** `{id, count, components}` in another version's format. Other keys, and unknown components, stay as they are. */
export function convertItem(item: Compound, fromVersion: number, toVersion: number): Compound {
  if (fromVersion === toVersion) return item;
  const current = upgradeItem(item, fromVersion);
  if (toVersion >= DATA_VERSION) return current;
  const old = downgradeItem(current, toVersion);
  if (isSameNbt(upgradeItem(old, toVersion), current)) return old;
  const exact = { DataVersion: tag('int', DATA_VERSION), components: current.components };
  return { ...old, [EXACT]: tag('compound', exact) };
}

/** An item's `components` in today's format. */
export function upgradeComponents(components: Compound, fromVersion: number): Compound {
  if (fromVersion >= DATA_VERSION) return components;
  const named = Object.fromEntries(Object.entries(components).map(([key, value]) => [componentKey(key), value]));
  const current = FORMAT_CHANGES.reduce((nbt, { since, up }) => (fromVersion < since ? up(nbt) : nbt), named);
  return withInnerItems(current, (item) => upgradeItem(item, fromVersion));
}

/** With its namespace, after the `!` that takes a default away. */
export function componentKey(key: string): string {
  return key.startsWith('!') ? `!${namespaced(key.slice(1))}` : namespaced(key);
}

function upgradeItem(old: Compound, fromVersion: number): Compound {
  const { [EXACT]: _, ...item } = old;
  const id = field(item, 'id', 'string');
  const exact = field(old, EXACT, 'compound');
  const components = field(exact ?? item, 'components', 'compound');
  if (id !== undefined) item.id = tag('string', currentName(id, fromVersion));
  if (components) {
    item.components = tag('compound', upgradeComponents(components, field(exact, 'DataVersion', 'int') ?? fromVersion));
  }
  return item;
}

function downgradeItem(current: Compound, toVersion: number): Compound {
  const item = { ...current };
  const id = field(item, 'id', 'string');
  const components = field(item, 'components', 'compound');
  if (id !== undefined) item.id = tag('string', olderName(id, toVersion));
  if (components) {
    const old = FORMAT_CHANGES.reduceRight(
      (nbt, { since, down }) => (down && toVersion < since ? down(nbt) : nbt),
      withInnerItems(components, (inner) => downgradeItem(inner, toVersion)),
    );
    item.components = tag('compound', old);
  }
  return item;
}

function withInnerItems(components: Compound, change: (item: Compound) => Compound): Compound {
  const item: Change = (from) => (from.type === 'compound' ? tag('compound', change(from.value)) : from);
  return atKeys({
    'minecraft:container': each(within({ item })),
    'minecraft:bundle_contents': each(item),
    'minecraft:charged_projectiles': each(item),
    'minecraft:use_remainder': item,
  })(components);
}

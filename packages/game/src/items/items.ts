import type { Caller, CheckedItem, ItemMeta, Log } from '@yeow/catalogue';
import {
  type Compound,
  convertItem,
  DATA_VERSION,
  field,
  numberOf,
  readNbt,
  type SavedStack,
  tag,
  upgradeComponents,
} from '@yeow/storage';
import type { ItemType, Materials } from '../materials/materials.ts';
import { Components } from './components.ts';
import { componentsOf, metaOf } from './meta/index.ts';
import type { ItemStack } from './stack.ts';

const MAX_WARNINGS_PER_CALLER = 20;

/** Turns stacks into the forms that plugins and files have, and back. */
export class Items {
  readonly #materials: Materials;
  readonly #log: Log | undefined;
  readonly #unknownTypes = new WeakMap<Caller, Set<string>>();
  /** Finding out what belongs in `rest` costs more than all else, and plugins read the same stacks again and again. */
  readonly #metas = new WeakMap<Components, { readonly type: ItemType; readonly meta: ItemMeta }>();

  constructor(materials: Materials, log?: Log) {
    this.#materials = materials;
    this.#log = log;
  }

  /**
   * The count is the item's amount, which may be more than a slot holds. `caller` gives bare `pdc` keys their
   * namespace. Throws a `TaskError` for meta that is past a limit, or whose `rest` is damaged.
   */
  fromPlugin(item: CheckedItem | null | undefined, caller?: Caller): ItemStack | undefined {
    if (!item) return undefined;
    const stack = this.#stack(item.type, item.amount, (type) => componentsOf(item.meta, type, caller));
    if (!stack && caller) this.#warnIfUnknown(item.type, caller);
    return stack;
  }

  toPlugin(stack: ItemStack | undefined): CheckedItem | null {
    if (!stack) return null;
    const { type, count: amount, components } = stack;
    if (!components) return { type: type.key, amount };
    let known = this.#metas.get(components);
    if (known?.type !== type) {
      known = { type, meta: metaOf(components, type) };
      this.#metas.set(components, known);
    }
    const { rest, ...fields } = known.meta;
    return { type: type.key, amount, meta: Object.assign(structuredClone(fields), rest && { rest }) };
  }

  /** Undefined for a type that this version lacks. Throws an `NbtError` if its components are damaged. */
  fromSaved({ type, count, components: saved }: Omit<SavedStack, 'slot'>): ItemStack | undefined {
    return this.#stack(type, count, () => {
      if (!saved) return undefined;
      return Components.of(upgradeComponents(readNbt(Buffer.from(saved.nbt, 'base64')).value, saved.dataVersion));
    });
  }

  toSaved({ type, count, components }: ItemStack): Omit<SavedStack, 'slot'> {
    return { type: type.key, count, components: components && { dataVersion: DATA_VERSION, nbt: components.base64 } };
  }

  /** From `{id, count, components}` in the format of that version. Undefined for a type that this version lacks. */
  fromNbt(stored: Compound, dataVersion: number): ItemStack | undefined {
    const nbt = convertItem(stored, dataVersion, DATA_VERSION);
    return this.#stack(field(nbt, 'id', 'string') ?? 'air', Math.trunc(numberOf(nbt.count) ?? 1), () =>
      Components.of(field(nbt, 'components', 'compound') ?? {}),
    );
  }

  /** In the format of that version. `fromNbt` gives the same stack back, whatever the version. */
  toNbt({ type, count, components }: ItemStack, dataVersion = DATA_VERSION): Compound {
    const nbt = components && tag('compound', components.nbt);
    const current = { id: tag('string', type.key), count: tag('int', count), components: nbt };
    return convertItem(current, DATA_VERSION, dataVersion);
  }

  /** The contract makes air of such a type, which would hide a typing mistake. */
  #warnIfUnknown(key: string, caller: Caller): void {
    const material = this.#materials.find(key);
    const told = this.#unknownTypes.get(caller) ?? new Set();
    if (material?.item || material?.block?.isAir || told.has(key) || told.size >= MAX_WARNINGS_PER_CALLER) return;
    this.#unknownTypes.set(caller, told.add(key));
    this.#log?.warn(`[${caller.name}] ${JSON.stringify(key.slice(0, 100))} is not an item, so it counts as air.`);
  }

  #stack(key: string, count: number, components: (type: ItemType) => Components | undefined): ItemStack | undefined {
    const type = this.#materials.find(key)?.item;
    return type && type.name !== 'air' && count > 0 ? { type, count, components: components(type) } : undefined;
  }
}

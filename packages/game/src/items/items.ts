import type { Caller, CheckedItem } from '@yeow/catalogue';
import { type Compound, DATA_VERSION, field, readNbt, type SavedStack, tag, writeNbt } from '@yeow/storage';
import type { Materials } from '../materials/materials.ts';
import { Components } from './components.ts';
import type { ItemStack } from './stack.ts';

/** Turns stacks into the forms that plugins and files have, and back. */
export class Items {
  readonly #materials: Materials;

  constructor(materials: Materials) {
    this.#materials = materials;
  }

  /** The count is the item's amount, which may be more than a slot holds. */
  fromPlugin(item: CheckedItem | null | undefined, _caller?: Caller): ItemStack | undefined {
    return item ? this.#stack(item.type, item.amount, {}) : undefined;
  }

  toPlugin(stack: ItemStack | undefined): CheckedItem | null {
    return stack ? { type: stack.type.key, amount: stack.count } : null;
  }

  /** Undefined for a type that this version lacks. */
  fromSaved({ type, count, components }: Omit<SavedStack, 'slot'>): ItemStack | undefined {
    return this.#stack(type, count, components ? readNbt(Buffer.from(components.nbt, 'base64')).value : {});
  }

  toSaved({ type, count, components }: ItemStack): Omit<SavedStack, 'slot'> {
    const nbt = components && writeNbt({ value: components.nbt }).toString('base64');
    return { type: type.key, count, components: nbt ? { dataVersion: DATA_VERSION, nbt } : undefined };
  }

  /** From `{id, count, components}` in the format of that version. Undefined for a type that this version lacks. */
  fromNbt(nbt: Compound, _dataVersion: number): ItemStack | undefined {
    const components = field(nbt, 'components', 'compound') ?? {};
    return this.#stack(field(nbt, 'id', 'string') ?? 'air', field(nbt, 'count', 'int') ?? 1, components);
  }

  /** In today's format. */
  toNbt({ type, count, components }: ItemStack): Compound {
    const nbt = components && tag('compound', components.nbt);
    return { id: tag('string', type.key), count: tag('int', count), components: nbt };
  }

  #stack(key: string, count: number, nbt: Compound): ItemStack | undefined {
    const type = this.#materials.find(key)?.item;
    return type && type.name !== 'air' && count > 0 ? { type, count, components: Components.of(nbt) } : undefined;
  }
}

import {
  type BlockEntity,
  blockEntityFrom,
  blockEntityNbt,
  type Compound,
  DATA_VERSION,
  field,
  listField,
  listTag,
  numberOf,
  tag,
} from '@yeow/storage';
import { Container } from '../inventories/container.ts';
import type { ItemStack, Items } from '../items/index.ts';
import { type Component, textFromTag } from '../text/index.ts';
import type { OpenEntity } from '../world/open-entities.ts';
import type { Works } from './works.ts';

/** One block's items as a container, and the way back to its entity. That keeps its data version. */
export class Contents implements OpenEntity {
  readonly container: Container;
  readonly name: Component | undefined;
  readonly isLocked: boolean;
  readonly dataVersion: number;
  /** As it was read. */
  readonly nbt: Compound;
  works: Works | undefined;
  readonly #items: Items;
  /** Entries of `Items` that are in no slot: their type is unknown, or their slot does not exist. */
  readonly #unread: Compound[] = [];
  /** So that a stack which stays in this block is written back as it was read. */
  readonly #entries = new WeakMap<ItemStack, Compound>();

  constructor(type: string, size: number, entity: BlockEntity | undefined, items: Items) {
    this.#items = items;
    this.dataVersion = entity?.dataVersion ?? DATA_VERSION;
    this.nbt = { ...(entity && blockEntityNbt(entity, this.dataVersion)), id: tag('string', type) };
    this.container = new Container(size);
    for (const entry of listField(this.nbt, 'Items', 'compound')) this.#read(entry);
    const name = entity && this.nbt.CustomName && blockEntityNbt(entity, DATA_VERSION).CustomName;
    this.name = name && textFromTag(name);
    // Until 1.21.2, a lock was the name of its key.
    this.isLocked = !!(field(this.nbt, 'lock', 'compound') ?? field(this.nbt, 'Lock', 'string'));
  }

  encode(): BlockEntity {
    const held = this.container.slots.flatMap((stack, slot) =>
      stack ? [{ ...this.#entryOf(stack), Slot: tag('byte', slot) }] : [],
    );
    // Of two entries for one slot, vanilla takes the later.
    const Items = listTag('compound', [...this.#unread, ...held]);
    return blockEntityFrom({ ...this.nbt, ...this.works?.fields(), Items }, this.dataVersion) as BlockEntity;
  }

  close(): void {
    this.container.isGone = true;
    this.container.onChange = undefined;
    this.works?.stir();
  }

  #read(entry: Compound): void {
    const slot = Math.trunc(numberOf(entry.Slot) ?? 0);
    const isSlot = slot >= 0 && slot < this.container.slots.length;
    const stack = isSlot ? this.#items.fromNbt(entry, this.dataVersion) : undefined;
    if (stack) {
      this.container.set(slot, stack);
      this.#entries.set(stack, entry);
    } else this.#unread.push(entry);
  }

  #entryOf(stack: ItemStack): Compound {
    const entry = this.#entries.get(stack) ?? this.#items.toNbt(stack, this.dataVersion);
    this.#entries.set(stack, entry);
    return entry;
  }
}

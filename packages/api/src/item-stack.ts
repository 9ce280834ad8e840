import type { ItemMeta } from '@yeow/catalogue';
import { decode, encode } from './data/json.ts';
import { realm } from './realm.ts';

/**
 * Some items of one kind. It is plain data: it can be stored as JSON, and changing it changes nothing in the game
 * until it is put somewhere. One that is read and written back is the very same item, if its `meta` is passed on.
 *
 * @example
 * const wand = ItemStack.create('stick', 1, { displayName: '<!italic><gold>Wand' });
 * await player.setItemInMainHand(ItemStack.withPdc(wand, 'charges', 3));
 */
export interface ItemStack {
  /** Such as `minecraft:diamond`; `minecraft:` may be left out. An unknown type is air. */
  type: string;
  /** 1 if left out. An item that was read always has it. */
  amount?: number;
  /** Its name, enchantments and so on. An item that was read has it only if something is set. */
  meta?: ItemMeta;
}

/** Works on items without asking the server. */
export const ItemStack = {
  /** Makes an item. Its type and meta are checked when it is used. */
  create(type: string, amount = 1, meta?: ItemMeta): ItemStack {
    return meta ? { type, amount, meta } : { type, amount };
  },

  /** A copy that shares nothing with the item. */
  clone(item: ItemStack): ItemStack {
    return JSON.parse(JSON.stringify(item));
  },

  /**
   * Whether two have the same type, amount and meta, in any order of keys. Meta is compared as it is written: a name
   * in MiniMessage differs from the `§` text that it is read back as.
   */
  equals(a: ItemStack | null | undefined, b: ItemStack | null | undefined): boolean {
    return a && b ? spelling(a) === spelling(b) : !a && !b;
  },

  /**
   * Reads a JSON value that the item is tagged with. Null if there is none, or no item. The key is this plugin's own
   * unless it names a namespace, as in `shops:price`. Text that is not JSON comes back as it is.
   */
  getPdc<T = unknown>(item: ItemStack | null | undefined, key: string): T | null {
    const wanted = fullKey(key);
    const found = Object.entries(item?.meta?.pdc ?? {}).findLast(([each]) => fullKey(each) === wanted);
    return found ? decode<T>(found[1]) : null;
  },

  /**
   * A copy that is tagged with a JSON value, or without that tag if the value is undefined. Items with different tags
   * do not stack. Throws for a key with anything but `a-z 0-9 / . _ -`, in either case.
   */
  withPdc(item: ItemStack, key: string, value: unknown): ItemStack {
    if (!/^([\w.-]+:)?[\w/.-]+$/.test(key)) {
      throw new TypeError(`The key ${JSON.stringify(key)} may have only a-z 0-9 / . _ - and one namespace`);
    }
    const copy = ItemStack.clone(item);
    const tags = Object.entries(copy.meta?.pdc ?? {}).filter(([each]) => fullKey(each) !== fullKey(key));
    if (value !== undefined) tags.push([fullKey(key), encode(key, value)]);
    copy.meta = { ...copy.meta, pdc: Object.fromEntries(tags) };
    if (tags.length === 0) delete copy.meta.pdc;
    return copy;
  },
};

const fullKey = (key: string) => (key.includes(':') ? key : `${realm.__plugin.name}:${key}`).toLowerCase();

function spelling({ type, amount, meta }: ItemStack): string {
  const key = type.toLowerCase().replaceAll(' ', '_');
  return JSON.stringify([key.replace(/^minecraft:/, ''), amount ?? 1, meta ?? {}], (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

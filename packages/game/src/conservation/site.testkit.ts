import { DATA_VERSION, field, listField } from '@yeow/storage';
import { Items } from '../items/index.ts';
import { sharedMaterials } from '../materials/materials.ts';

export const items = new Items(sharedMaterials());

/** Too far from the spawn to stay loaded, and on the border of two chunks, which the double chest spans. */
export const HOME = { x: 207.5, y: -60, z: 8.5 };
export const SITE_CHUNKS = [12, 13].map((x) => ({ x, z: 0 }));
export const AWAY = { x: 0.5, y: -60, z: 0.5 };

const at = (x, z) => ({ x, y: -60, z });
/** Where containers stand at first, and where players place and break them. */
export const SPOTS = [at(205, 8), at(207, 10), at(208, 10), at(206, 6), at(208, 6)];
export const ENDER_CHEST = at(210, 8);
export const MENU = 'menu';

export const KINDS = [
  { type: 'diamond' },
  { type: 'diamond', meta: { displayName: 'Coin', pdc: { 'bank:value': '5' } } },
  { type: 'ender_pearl' },
  { type: 'iron_sword', meta: { enchantments: { sharpness: 2 } } },
  { type: 'iron_helmet' },
  { type: 'chest' },
  { type: 'shulker_box' },
];
const some = (...amounts) => KINDS.map((kind, index) => ({ ...kind, amount: amounts[index] }));
export const MENU_ITEMS = some(9, 9, 9, 1, 1, 9, 1);

/** Builds the site, and fills the players. One has next to no room, so that things overflow. */
export async function furnish(task, [roomy, crowded]) {
  const [single, left, right, box] = SPOTS;
  await task('world.setBlock', { ...single, blockType: 'chest' });
  await task('world.setBlock', { ...left, blockType: 'chest', state: { facing: 'north', type: 'left' } });
  await task('world.setBlock', { ...right, blockType: 'chest', state: { facing: 'north', type: 'right' } });
  await task('world.setBlock', { ...box, blockType: 'shulker_box' });
  await task('world.setBlock', { ...ENDER_CHEST, blockType: 'ender_chest' });
  const stock = some(40, 7, 11, 1, 1, 3, 1);
  const filler = (count) => Array.from({ length: count }, (_, slot) => some(64, 63, 16, 1)[slot % 4]);
  for (const [address, contents] of [
    [single, [...stock, ...filler(19)]],
    [left, [...stock, ...new Array(20).fill(null), ...stock]],
    [box, stock.slice(0, -1)],
    [{ uuid: roomy }, stock],
    [{ uuid: roomy, enderChest: true }, stock],
    [{ uuid: crowded }, [...stock, ...filler(29), null, null, null, stock[4], stock[2]]],
  ]) {
    await task('inventory.setContents', { ...(address as object), items: contents });
  }
}

export const CHESTS = 'chest';

/** Counts by type and components. A shulker box counts as a plain one, and its contents as themselves. */
export class Census {
  readonly counts: Record<string, number> = {};

  add(stack, share = 1): void {
    if (!stack) return;
    const { type, count, components } = stack;
    const inside = listField(components?.nbt ?? {}, 'minecraft:container', 'compound');
    for (const entry of inside) this.add(items.fromNbt(field(entry, 'item', 'compound'), DATA_VERSION), share * count);
    this.addType(inside.length > 0 || !components ? type.name : `${type.name} ${components.digest}`, share * count);
  }

  addType(key, count): void {
    this.counts[key] = (this.counts[key] ?? 0) + count;
  }

  addPlayer({ inventory }): void {
    for (const { slots } of [inventory, inventory.cursor, inventory.grid, inventory.enderChest]) {
      for (const stack of slots) this.add(stack);
    }
  }

  /** The site's chunks must be loaded. */
  addBlocks(task): void {
    for (const spot of SPOTS) {
      const type = task('world.getBlock', spot).type.replace('minecraft:', '');
      if (type === 'air') continue;
      this.addType(type, 1);
      const contents = task('inventory.getContents', spot);
      // Each half of a double chest gives the slots of both.
      for (const item of contents) this.add(items.fromPlugin(item), 27 / contents.length);
    }
  }
}

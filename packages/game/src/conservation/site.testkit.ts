import { DATA_VERSION, field, listField } from '@yeow/storage';
import { Recipes } from '../crafting/index.ts';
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
export const TABLE = at(209, 7);
export const FURNACE = at(205, 9);
/** A stand drops all its gear. A mob's mostly goes with it, and it leaves loot instead. */
const VICTIMS = ['armor_stand', 'creeper', 'armor_stand', 'creeper'].map((type, n) => ({
  type,
  ...at(204.5 + 2 * n, 12.5),
}));
export const MENU = 'menu';

export const KINDS = [
  { type: 'diamond' },
  { type: 'diamond', meta: { displayName: 'Coin', pdc: { 'bank:value': '5' } } },
  { type: 'ender_pearl' },
  { type: 'iron_sword', meta: { enchantments: { sharpness: 2 }, unbreakable: true } },
  { type: 'iron_helmet', meta: { unbreakable: true } },
  { type: 'chest' },
  { type: 'shulker_box' },
];
const some = (...amounts) => KINDS.map((kind, index) => ({ ...kind, amount: amounts[index] }));
export const MENU_ITEMS = some(9, 9, 9, 1, 1, 9, 1);

/** What recipes turn into each other counts as the stuff that it is made of. Fuel is not counted. */
const MAKINGS = {
  iron_nugget: { iron: 1 },
  iron_ingot: { iron: 9 },
  raw_iron: { iron: 9 },
  iron_block: { iron: 81 },
  sugar: { honey: 1 },
  honey_bottle: { honey: 3, glass: 1 },
  honey_block: { honey: 12 },
  glass_bottle: { glass: 1 },
  coal: {},
  armor_stand: {},
};
const SUPPLIES = Object.entries({ iron_ingot: 40, iron_nugget: 60, iron_block: 5, honey_bottle: 14, raw_iron: 30 }).map(
  ([type, amount]) => ({ type, amount }),
);
const AT_HAND = new Set([...KINDS.map(({ type }) => type), ...Object.keys(MAKINGS)]);

/** Vanilla's recipes that the site's items are enough for, and whose results are not among `MAKINGS`. */
const UNWEIGHED = new Recipes().all
  .filter(({ cells }) => cells.every((cell) => !cell || [...cell].some(({ name }) => AT_HAND.has(name))))
  .filter((recipe) => 'ticks' in recipe || !(recipe.result.type.name in MAKINGS))
  .map(({ key }) => key);

/** Leaves only recipes that keep the count as it is. */
export function setRecipes(task): void {
  for (const key of [...UNWEIGHED, 'minecraft:repair_item']) task('recipe.remove', { key });
  const result = { type: 'iron_nugget', amount: 9 };
  task('recipe.add', { type: 'furnace', key: 'quick', input: 'raw_iron', result, experience: 1, cookingTime: 25 });
}

/** Builds the site, and fills the players. One has next to no room, so that things overflow. */
export async function furnish(task, [roomy, crowded]) {
  const [single, left, right, box] = SPOTS;
  await task('world.setBlock', { ...single, blockType: 'chest' });
  await task('world.setBlock', { ...left, blockType: 'chest', state: { facing: 'north', type: 'left' } });
  await task('world.setBlock', { ...right, blockType: 'chest', state: { facing: 'north', type: 'right' } });
  await task('world.setBlock', { ...box, blockType: 'shulker_box' });
  await task('world.setBlock', { ...ENDER_CHEST, blockType: 'ender_chest' });
  await task('world.setBlock', { ...TABLE, blockType: 'crafting_table' });
  await task('world.setBlock', { ...FURNACE, blockType: 'furnace' });
  const [, coin, , sword, helmet] = some(1, 5, 1, 1, 1);
  for (const victim of VICTIMS) {
    await task('world.spawnEntity', { ...victim, equipment: { mainHand: sword, offHand: coin, head: helmet } });
  }
  const stock = some(40, 7, 11, 1, 1, 3, 1);
  const filler = (count) => Array.from({ length: count }, (_, slot) => some(64, 63, 16, 1)[slot % 4]);
  for (const [address, contents] of [
    [single, [...stock, ...filler(19)]],
    [left, [...stock, ...new Array(20).fill(null), ...stock]],
    [box, stock.slice(0, -1)],
    [FURNACE, [SUPPLIES.at(-1), { type: 'coal', amount: 9 }]],
    [{ uuid: roomy }, [...stock, ...SUPPLIES]],
    [{ uuid: roomy, enderChest: true }, stock],
    [{ uuid: crowded }, [...stock, ...SUPPLIES, ...filler(24), null, null, null, stock[4], stock[2]]],
  ]) {
    await task('inventory.setContents', { ...(address as object), items: contents });
  }
}

const parsed = new Map();

/** Reading meta is slow, and a census reads the same items again and again. */
export function stackOf(item) {
  const text = JSON.stringify(item);
  if (!parsed.has(text)) parsed.set(text, items.fromPlugin(item));
  return parsed.get(text);
}

/** Counts by type and components. A shulker box counts as a plain one, and its contents as themselves. */
export class Census {
  readonly counts: Record<string, number> = {};

  add(stack, share = 1): void {
    if (!stack) return;
    const { type, count, components } = stack;
    if (type.name in MAKINGS) {
      for (const [stuff, weight] of Object.entries<number>(MAKINGS[type.name]))
        this.addType(stuff, share * count * weight);
      return;
    }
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
    for (const item of task('inventory.getContents', FURNACE)) this.add(stackOf(item));
    for (const spot of SPOTS) {
      const type = task('world.getBlock', spot).type.replace('minecraft:', '');
      if (type === 'air') continue;
      this.add(items.fromPlugin({ type, amount: 1 }));
      if (type in MAKINGS) continue;
      const contents = task('inventory.getContents', spot);
      // Each half of a double chest gives the slots of both.
      for (const item of contents) this.add(stackOf(item), 27 / contents.length);
    }
  }
}

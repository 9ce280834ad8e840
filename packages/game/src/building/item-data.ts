import {
  type BlockEntity,
  blockEntityFrom,
  blockEntityNbt,
  type Compound,
  DATA_VERSION,
  field,
  listField,
  listTag,
  tag,
} from '@yeow/storage';
import type { ItemStack, Items } from '../items/index.ts';
import type { BlockType } from '../materials/block-type.ts';

const LOCKABLE =
  /(?<!ender_)chest$|:(barrel|shulker_box|hopper|dispenser|dropper|crafter|smoker|brewing_stand)$|furnace$/;
const HAS_SLOTS = new RegExp(`${LOCKABLE.source}|:(campfire|chiseled_bookshelf|shelf)$`);
const NAMEABLE = new RegExp(`${LOCKABLE.source}|:(banner|beacon|enchanting_table|command_block)$`);

/** The components that a block's entity keeps under a key of its own, with the types of entity that do. */
const FIELDS: readonly (readonly [component: string, key: string, types: RegExp])[] = [
  ['minecraft:custom_name', 'CustomName', NAMEABLE],
  ['minecraft:custom_name', 'custom_name', /:skull$/],
  ['minecraft:profile', 'profile', /:skull$/],
  ['minecraft:note_block_sound', 'note_block_sound', /:skull$/],
  ['minecraft:banner_patterns', 'patterns', /:banner$/],
  ['minecraft:pot_decorations', 'sherds', /:decorated_pot$/],
  ['minecraft:bees', 'bees', /:beehive$/],
  ['minecraft:lock', 'lock', LOCKABLE],
];

const fieldsOf = (type: string) => FIELDS.filter(([, , types]) => types.test(type));

/** The entity that a block gets from the item that places it. Components without a key stay under `components`. */
export function entityFromItem({ entity: type }: BlockType, { components }: ItemStack): BlockEntity | undefined {
  if (!type || !components) return undefined;
  const kept = Object.entries(components.nbt).filter(([name]) => !/^!|:block_(state|entity_data)$/.test(name));
  const rest: Compound = Object.fromEntries(kept);
  const nbt: Compound = { id: tag('string', type) };
  for (const [component, key] of fieldsOf(type)) [nbt[key], rest[component]] = [rest[component], undefined];
  if (HAS_SLOTS.test(type)) {
    const slots = listField(rest, 'minecraft:container', 'compound').map((entry) => ({
      ...field(entry, 'item', 'compound'),
      Slot: tag('byte', ((field(entry, 'slot', 'int') ?? 0) << 24) >> 24),
    }));
    [nbt.Items, rest['minecraft:container']] = [listTag('compound', slots), undefined];
  }
  if (Object.values(rest).some(Boolean)) nbt.components = tag('compound', rest);
  return blockEntityFrom(nbt, DATA_VERSION);
}

/** The way back: a block as an item, with these slots inside. */
export function itemFromEntity(
  items: Items,
  { key }: { readonly key: string },
  entity: BlockEntity | undefined,
  slots: readonly (ItemStack | undefined)[],
): ItemStack {
  const itemWith = (components: Compound, dataVersion: number): ItemStack =>
    items.fromNbt(
      { id: tag('string', key), count: tag('int', 1), components: tag('compound', components) },
      dataVersion,
    ) as ItemStack;
  const dataVersion = entity?.dataVersion ?? DATA_VERSION;
  const nbt = entity ? blockEntityNbt(entity, dataVersion) : {};
  const own = fieldsOf(entity?.type ?? '').flatMap(([component, name]) => (nbt[name] ? [[component, nbt[name]]] : []));
  const empty = itemWith({ ...field(nbt, 'components', 'compound'), ...Object.fromEntries(own) }, dataVersion);
  const inside = slots.flatMap((stack, slot) =>
    stack ? [{ slot: tag('int', slot), item: tag('compound', items.toNbt(stack)) }] : [],
  );
  if (inside.length === 0) return empty;
  return itemWith({ ...empty.components?.nbt, 'minecraft:container': listTag('compound', inside) }, DATA_VERSION);
}

/** The items of a block that is no container here, such as a lectern's book or a jukebox's disc. */
export function itemsInEntity(items: Items, entity: BlockEntity): ItemStack[] {
  const nbt = blockEntityNbt(entity, entity.dataVersion);
  const single = ['Book', 'RecordItem', 'item']
    .map((key) => field(nbt, key, 'compound'))
    .filter((item) => item !== undefined);
  return [...listField(nbt, 'Items', 'compound'), ...single].flatMap(
    (item) => items.fromNbt(item, entity.dataVersion) ?? [],
  );
}

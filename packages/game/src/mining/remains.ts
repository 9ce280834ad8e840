import { type Block, entityAt, isSamePlace } from '../building/blocks.ts';
import { itemFromEntity, itemsInEntity } from '../building/item-data.ts';
import type { BlockContainers } from '../containers/index.ts';
import { Components, type ItemStack, type Items } from '../items/index.ts';

/** What the item of a chest, a banner or a head gets back from the block. */
const KEPT = /:(custom_name|item_name|profile|note_block_sound|banner_patterns|pot_decorations)$/;

interface Parts {
  readonly containers: BlockContainers;
  readonly items: Items;
}

/**
 * Empties a block that is about to go, and gives all that is to fall from it. A shulker box that holds anything falls
 * even without loot, so that no item is lost.
 */
export function takeRemains({ containers, items }: Parts, block: Block, loot: readonly ItemStack[]): ItemStack[] {
  const { world, position, type } = block;
  if (!type.entity) return [...loot];
  const entity = entityAt(world, position);
  const container = containers
    .at(world, position)
    ?.parts.find((part) => isSamePlace(part.position, position))?.container;
  if (container && type.entity === 'minecraft:shulker_box') {
    const box = itemFromEntity(items, type, entity, container.slots);
    return container.takeAll().length + loot.length > 0 ? [box] : [];
  }
  const own = loot.map((stack) => {
    if (!entity || stack.type.places?.entity !== type.entity) return stack;
    const nbt = itemFromEntity(items, stack.type, entity, []).components?.nbt ?? {};
    const kept = Object.entries(nbt).filter(([name]) => KEPT.test(name));
    return { ...stack, components: Components.of(Object.fromEntries(kept)) };
  });
  return [...(container?.takeAll() ?? (entity ? itemsInEntity(items, entity) : [])), ...own];
}

import { facade, membersOf } from '../describe/facade.ts';
import { boolean, optional } from '../describe/types.ts';
import type { BlockHandle } from '../handles.ts';
import { absenceAt } from './addresses.ts';
import { BlockComponent, type BlockComponentHandle } from './block-component.ts';
import { componentId } from './component.ts';
import { container, containerAt } from './container.ts';

const INVENTORY = 'minecraft:inventory';

function containerOf({ world, x, y, z }: BlockHandle) {
  const address = { world, x, y, z };
  return absenceAt(address) === undefined ? containerAt(address) : undefined;
}

/** Undefined for a block that holds no items, or is not loaded. */
export function inventoryOf(block: BlockHandle): BlockComponentHandle | undefined {
  return containerOf(block) && { facade: 'BlockInventoryComponent', typeId: INVENTORY, block };
}

const { property } = membersOf<BlockComponentHandle>();

export const BlockInventoryComponent = facade<BlockComponentHandle>({
  name: 'BlockInventoryComponent',
  doc: 'What a chest, a barrel or the like holds.',
  extends: BlockComponent,
  statics: componentId(INVENTORY),
  members: {
    isValid: property(
      'Whether the block still holds items, and is loaded.',
      boolean,
      (self) => !!containerOf(self.block),
    ),
    container: property(
      'Its slots, with both halves of a double chest. Undefined unless `isValid`.',
      optional(container),
      (self) => containerOf(self.block),
    ),
  },
});

import { facade, membersOf } from '../describe/facade.ts';
import { boolean, optional } from '../describe/types.ts';
import { type BlockHandle, block } from '../handles.ts';
import { absenceAt } from './addresses.ts';
import { Component, type ComponentHandle, componentId } from './component.ts';
import { container, containerAt } from './container.ts';

const INVENTORY = 'minecraft:inventory';

interface BlockInventoryHandle extends ComponentHandle {
  readonly block: BlockHandle;
}

function containerOf({ world, x, y, z }: BlockHandle) {
  const address = { world, x, y, z };
  return absenceAt(address) === undefined ? containerAt(address) : undefined;
}

/** Undefined for a block that holds no items, or is not loaded. */
export function inventoryOf(block: BlockHandle): BlockInventoryHandle | undefined {
  return containerOf(block) && { facade: 'BlockInventoryComponent', typeId: INVENTORY, block };
}

const { property } = membersOf<BlockInventoryHandle>();

export const BlockInventoryComponent = facade<BlockInventoryHandle>({
  name: 'BlockInventoryComponent',
  doc: 'What a chest, a barrel or the like holds.',
  extends: Component,
  statics: componentId(INVENTORY),
  members: {
    block: property('Where it is.', block, (self) => self.block),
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

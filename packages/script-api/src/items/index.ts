import type { Exports } from '../describe/module.ts';
import { BlockComponent } from './block-component.ts';
import { BlockInventoryComponent } from './block-inventory.ts';
import { Component } from './component.ts';
import { Container } from './container.ts';
import { ContainerSlot } from './container-slot.ts';
import {
  EnchantmentLevelOutOfBoundsError,
  EnchantmentTypeNotCompatibleError,
  ItemEnchantableComponent,
} from './enchantable.ts';
import { EnchantmentType, EnchantmentTypes, EnchantmentTypeUnknownIdError } from './enchantment-type.ts';
import { ItemComponent, ItemComponentTypes, ItemDurabilityComponent } from './item-components.ts';
import { ItemStack } from './item-stack.ts';
import { ItemType, ItemTypes } from './item-type.ts';

export { inventoryOf } from './block-inventory.ts';

export const itemExports: Exports = {
  facades: [
    Component,
    ItemStack,
    ItemType,
    ItemTypes,
    ItemComponent,
    ItemDurabilityComponent,
    ItemEnchantableComponent,
    EnchantmentType,
    EnchantmentTypes,
    Container,
    ContainerSlot,
    BlockComponent,
    BlockInventoryComponent,
  ],
  enums: [ItemComponentTypes],
  errors: { EnchantmentLevelOutOfBoundsError, EnchantmentTypeNotCompatibleError, EnchantmentTypeUnknownIdError },
};

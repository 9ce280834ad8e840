import { field, listField, numberOf } from '@yeow/storage';
import type { ItemType } from '../materials/materials.ts';
import type { Components } from './components.ts';

/** The most that a slot can hold, whatever its type's own limit: vanilla reads no more from a file. */
export const MAX_COUNT = 99;

/** Never changed, and never of air or of none. An empty slot is undefined. */
export interface ItemStack {
  readonly type: ItemType;
  readonly count: number;
  readonly components?: Components | undefined;
}

/** Whether the two differ in nothing but their counts. */
export function isAlike(a: ItemStack | undefined, b: ItemStack | undefined): boolean {
  return !!a && a.type === b?.type && a.components?.digest === b.components?.digest;
}

export function withCount(stack: ItemStack, count: number): ItemStack | undefined {
  return count > 0 ? { ...stack, count } : undefined;
}

/** How many of these a player can pile in one slot. */
export function stackSizeOf({ type, components }: ItemStack): number {
  if (!components) return type.stackSize;
  const size = components.nbt['!minecraft:max_stack_size'] ? 1 : numberOf(components.nbt['minecraft:max_stack_size']);
  return size !== undefined && size >= 1 ? Math.min(Math.trunc(size), MAX_COUNT) : type.stackSize;
}

/** By what `equippable` calls each, with the types that go there without that component. */
const WORN_SLOTS = [
  { slot: 36, name: 'feet', types: /_boots$/ },
  { slot: 37, name: 'legs', types: /_leggings$/ },
  { slot: 38, name: 'chest', types: /_chestplate$|^elytra$/ },
  { slot: 39, name: 'head', types: /_helmet$|_head$|_skull$|^carved_pumpkin$/ },
  { slot: 40, name: 'offhand', types: /^shield$/ },
];

/** The slot of a player's inventory, from 36 to 40, that a shift-click or a use puts this in. */
export function wornSlotOf({ type, components }: ItemStack): number | undefined {
  if (components?.nbt['!minecraft:equippable']) return undefined;
  const equippable = field(components?.nbt, 'minecraft:equippable', 'compound');
  if (!equippable) return WORN_SLOTS.find(({ types }) => types.test(type.name))?.slot;
  const wearers = [
    field(equippable, 'allowed_entities', 'string'),
    ...listField(equippable, 'allowed_entities', 'string'),
  ];
  const fits = !equippable.allowed_entities || wearers.includes('minecraft:player') || wearers.includes('player');
  return fits ? WORN_SLOTS.find(({ name }) => name === field(equippable, 'slot', 'string'))?.slot : undefined;
}

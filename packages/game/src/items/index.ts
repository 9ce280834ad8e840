export * from './components.ts';
export * from './enchantments.ts';
export * from './items.ts';
export { POTIONS } from './registries.ts';
export * from './stack.ts';
export * from './wear.ts';

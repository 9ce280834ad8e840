export * from './container.ts';
export * from './controls.ts';
export { equipmentOf } from './equipment.ts';
export * from './inventory.ts';
export { inventoryTasks } from './tasks.ts';
export type * from './updates.ts';
export { ownWindowStacks } from './window.ts';
export { Windows } from './windows.ts';

export { type DisplayControls, Displays } from './displays.ts';
export type { PackStatus } from './resource-packs.ts';
export { screenTasks as displayTasks } from './screen-tasks.ts';
export type * from './updates.ts';

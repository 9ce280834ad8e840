export type { DroppedItem } from './dropped-item.ts';
export * from './drops.ts';
export * from './tasks.ts';
export type * from './updates.ts';

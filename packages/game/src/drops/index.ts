export * from './drops.ts';
export * from './tasks.ts';
export type * from './updates.ts';

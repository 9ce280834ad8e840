export * from './mobs.ts';
export * from './tasks.ts';
export type * from './updates.ts';

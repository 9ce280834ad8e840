export type * from './advancement.ts';
export * from './advancements.ts';
export * from './tasks.ts';
export type * from './updates.ts';

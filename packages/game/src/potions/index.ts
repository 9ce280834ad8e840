export * from './contents.ts';
export * from './kinds.ts';
export * from './potion-effects.ts';
export * from './tasks.ts';
export * from './ticking.ts';
export type * from './updates.ts';

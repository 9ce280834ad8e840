export * from './survival.ts';
export type * from './updates.ts';

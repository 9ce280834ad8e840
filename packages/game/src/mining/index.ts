export { DIG_TAGS } from './block-data.ts';
export type { Moment } from './digs.ts';
export * from './mining.ts';
export * from './tasks.ts';
export type * from './updates.ts';

export type { Database } from './database.ts';
export type { Change, Entry, Page, Range } from './entries.ts';
export type { PdcHolder, Topic } from './holders.ts';
export type * from './holdings.ts';
export { memoryDatabase } from './memory.ts';
export { openDatabase } from './open.ts';
export type * from './player-state.ts';

export type * from './level.ts';
export type * from './world-shelf.ts';

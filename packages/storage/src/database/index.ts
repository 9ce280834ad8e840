export type * from './player-state.ts';

export * from './figure.ts';
export * from './figures.ts';
export { MAX_FIGURES, MAX_FIGURES_PER_CHUNK } from './limits.ts';
export type * from './looks.ts';
export type { FigureRule, FigureWatcher } from './passage.ts';
export { STEP_HEIGHT } from './physics.ts';
export * from './types.ts';
export type * from './updates.ts';

export type { Operators } from '@yeow/game';
export { Engine, type EngineOptions, type EngineSettings, type TickReport } from './engine.ts';

export { Engine, type EngineOptions, type EngineSettings, type TickReport } from './engine.ts';

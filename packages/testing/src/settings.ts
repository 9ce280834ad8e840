import { DEFAULT_SCRIPT_SETTINGS, type EngineSettings } from '@yeow/engine';
import kit from '../package.json' with { type: 'json' };
import type { ServerOptions } from './server-types.ts';

export const MAIN_WORLD = 'world';

/** A new server's defaults, but that nothing spins, and that a player may go anywhere in one move. */
export function engineSettings(options: ServerOptions, hangTimeoutMs: number): EngineSettings {
  const { gameMode = 'creative', difficulty = 'peaceful', viewDistance = 4 } = options;
  const { scriptStepsPerTick: maxGuestEntriesPerTick = DEFAULT_SCRIPT_SETTINGS.maxGuestEntriesPerTick } = options;
  if (!Number.isInteger(maxGuestEntriesPerTick) || maxGuestEntriesPerTick < 1)
    throw new RangeError(`scriptStepsPerTick must be a whole number above 0, not ${maxGuestEntriesPerTick}.`);
  return {
    game: { motd: 'A Yeow server', maxPlayers: 1000, gameMode, difficulty, viewDistance, levelName: MAIN_WORLD },
    pump: { budgetMs: 20, ratios: [0.5, 0.3, 0.2], demoteThreshold: 200, idleSpinUs: 0, betweenTicks: true },
    runtime: {
      maxQueuedTasks: 250_000,
      maxFrameBytes: 4_194_304,
      syncTimeoutMs: 10_000,
      spinUs: 0,
      concurrentEvents: true,
      eventTimeoutMs: 5000,
      completionTimeoutMs: 1000,
      yeowVersion: kit.version,
      isDev: true,
    },
    scripts: {
      // This limit is in real time, which a busy machine or a debugger stretches.
      budget: { ...DEFAULT_SCRIPT_SETTINGS, maxGuestEntriesPerTick, watchdogMillis: hangTimeoutMs },
      deepRecording: false,
      memoryMb: 256,
      spinUs: 0,
    },
  };
}

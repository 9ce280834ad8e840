import { GAME_RULES } from './game-rules.ts';
import type { Border, Level } from './level.ts';

export const DEFAULT_BORDER: Border = {
  centerX: 0,
  centerZ: 0,
  size: 59_999_968,
  targetSize: 59_999_968,
  movingTicks: 0,
  damageAmount: 0.2,
  damageBuffer: 5,
  warningDistance: 5,
  warningSeconds: 15,
};

/** A level at its first tick, with vanilla's defaults. */
export function newLevel(chosen: Pick<Level, 'terrain' | 'environment' | 'seed' | 'spawn' | 'difficulty'>): Level {
  const { terrain, environment, seed, spawn, difficulty } = chosen;
  return {
    environment,
    terrain,
    seed,
    ageTicks: 0,
    dayTicks: 0,
    weather: { isRaining: false, isThundering: false, rainTicks: 0, thunderTicks: 0, clearTicks: 0 },
    difficulty,
    spawn,
    gameRules: Object.fromEntries(GAME_RULES.map((rule) => [rule.name, rule.default])),
    border: DEFAULT_BORDER,
  };
}

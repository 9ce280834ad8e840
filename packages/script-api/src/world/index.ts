import { constant, type Exports } from '../describe/module.ts';
import { instance, integer } from '../describe/types.ts';
import { BiomeType } from './biome-type.ts';
import { Dimension, DimensionTypes, weatherType } from './dimension.ts';
import { dimensionIds } from './dimension-ids.ts';
import { GameRules } from './game-rules.ts';
import { TickingAreaManager } from './ticking-areas.ts';
import { MOON_PHASES, moonPhase, TICKS_PER_DAY, timeOfDay } from './time.ts';
import { difficulty, World } from './world.ts';

export const worldExports: Exports = {
  facades: [World, Dimension, DimensionTypes, BiomeType, GameRules, TickingAreaManager],
  enums: [dimensionIds, difficulty, weatherType, timeOfDay, moonPhase],
  constants: {
    world: constant('Also a global.', instance('World'), { facade: 'World' }),
    TicksPerSecond: constant('When the server keeps up.', integer, 20),
    TicksPerDay: constant('From one sunrise to the next.', integer, TICKS_PER_DAY),
    MoonPhaseCount: constant('The days from one full moon to the next.', integer, MOON_PHASES),
  },
};

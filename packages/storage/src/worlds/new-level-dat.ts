import { DATA_VERSION } from '../chunks/index.ts';
import { type Compound, listTag, tag } from '../nbt/index.ts';
import { worldGenTag } from './generator-tags.ts';
import type { Level } from './level.ts';
import { levelTags, ownOf } from './level-tags.ts';
import { flagTag, longTag } from './number-tags.ts';

/** What marks a world as Anvil's, and not of the format before it. */
const ANVIL_VERSION = 19133;

/** The root of a new `level.dat`, with the keys that vanilla 1.21.11 writes. */
export function newLevelDat(name: string, level: Level, creator: string | undefined): Compound {
  const changing = levelTags(level, DATA_VERSION, creator);
  const data: Compound = {
    ...changing,
    DataVersion: tag('int', DATA_VERSION),
    version: tag('int', ANVIL_VERSION),
    Version: tag('compound', {
      Id: tag('int', DATA_VERSION),
      Name: tag('string', '1.21.11'),
      Series: tag('string', 'main'),
      Snapshot: flagTag(false),
    }),
    LevelName: tag('string', name),
    LastPlayed: longTag(Date.now()),
    WorldGenSettings: worldGenTag(level),
    DataPacks: tag('compound', {
      Enabled: listTag('string', ['vanilla']),
      Disabled: listTag('string', ['minecart_improvements', 'redstone_experiments', 'trade_rebalance']),
    }),
    ServerBrands: listTag('string', ['Yeow']),
    WasModded: flagTag(true),
    // Or vanilla would choose a spawn of its own.
    initialized: flagTag(true),
    GameType: tag('int', 1),
    hardcore: flagTag(false),
    allowCommands: flagTag(true),
    DifficultyLocked: flagTag(false),
    DragonFight: tag('compound', {
      NeedsStateScanning: flagTag(true),
      DragonKilled: flagTag(false),
      PreviouslyKilled: flagTag(false),
    }),
    CustomBossEvents: tag('compound', {}),
    ScheduledEvents: listTag('compound', []),
    WanderingTraderSpawnChance: tag('int', 0),
    WanderingTraderSpawnDelay: tag('int', 0),
    Yeow: tag('compound', {
      ...ownOf(changing),
      environment: tag('string', level.environment),
      terrain: level.terrain.kind === 'noise' ? tag('string', 'noise') : undefined,
    }),
  };
  return { Data: tag('compound', data) };
}

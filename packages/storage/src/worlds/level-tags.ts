import type { Environment } from '../chunks/index.ts';
import { bigintOf, type Compound, field, tag } from '../nbt/index.ts';
import { BORDER_FILE_VERSION, borderTags, readBorder } from './border-tags.ts';
import { numberField } from './dat-file.ts';
import { DIMENSIONS, ENVIRONMENTS } from './dimensions.ts';
import { readTerrain } from './generator-tags.ts';
import type { Level, Spawn } from './level.ts';
import { clamp, flagTag, intTag, longTag } from './number-tags.ts';
import { readRules, ruleTags } from './rule-tags.ts';

/** Of the compound `Data.Yeow`, which holds what vanilla has no place for. */
export const OWN_VERSION = 1;
/** From 1.21.9, the spawn is one compound, and has a pitch. */
const SPAWN_COMPOUND_VERSION = 4548;
const DIFFICULTIES = ['peaceful', 'easy', 'normal', 'hard'] as const;

export const ownOf = (data: Compound) => field(data, 'Yeow', 'compound');

function readSpawn(data: Compound, version: number): Spawn {
  if (version < SPAWN_COMPOUND_VERSION) {
    const read = (key: string) => numberField(data, `Spawn${key}`) ?? 0;
    const pitch = numberField(ownOf(data), 'spawnPitch') ?? 0;
    return { x: read('X'), y: read('Y'), z: read('Z'), yaw: read('Angle'), pitch };
  }
  const spawn = field(data, 'spawn', 'compound');
  const [x = 0, y = 0, z = 0] = field(spawn, 'pos', 'intArray') ?? [];
  return { x, y, z, yaw: numberField(spawn, 'yaw') ?? 0, pitch: numberField(spawn, 'pitch') ?? 0 };
}

/** Reads the compound `Data`. `laidOutAs` is the environment that the world's folders suggest. */
export function readLevel(data: Compound, version: number, laidOutAs: Environment): Level {
  const own = ownOf(data);
  const environment = ENVIRONMENTS.find((name) => name === field(own, 'environment', 'string')) ?? laidOutAs;
  const worldGen = field(data, 'WorldGenSettings', 'compound');
  const read = (key: string) => numberField(data, key) ?? 0;
  return {
    environment,
    terrain:
      field(own, 'terrain', 'string') === 'noise' ? { kind: 'noise' } : readTerrain(worldGen, environment, version),
    seed: bigintOf(field(worldGen, 'seed', 'long') ?? [0, 0]),
    ageTicks: read('Time'),
    dayTicks: numberField(data, 'DayTime') ?? read('Time'),
    weather: {
      isRaining: read('raining') !== 0,
      isThundering: read('thundering') !== 0,
      rainTicks: read('rainTime'),
      thunderTicks: read('thunderTime'),
      clearTicks: read('clearWeatherTime'),
    },
    difficulty: DIFFICULTIES[numberField(data, 'Difficulty') ?? -1] ?? 'normal',
    spawn: readSpawn(data, version),
    gameRules: readRules(data, version, own),
    // `world_border` is what an upgrade leaves until the border's own file is first written.
    border: readBorder(version < BORDER_FILE_VERSION ? data : field(data, 'world_border', 'compound'), version),
  };
}

function spawnTags({ spawn, environment }: Level, version: number): { data: Compound; own?: Compound } {
  const [x, y, z] = [Math.floor(spawn.x), Math.floor(spawn.y), Math.floor(spawn.z)];
  // Vanilla drops a spawn whose angles are out of range.
  const yaw = tag('float', Math.abs(spawn.yaw) <= 180 ? spawn.yaw : spawn.yaw - 360 * Math.round(spawn.yaw / 360));
  const pitch = tag('float', clamp(spawn.pitch, -90, 90));
  if (version < SPAWN_COMPOUND_VERSION) {
    const data = { SpawnX: intTag(x), SpawnY: intTag(y), SpawnZ: intTag(z), SpawnAngle: yaw };
    return spawn.pitch === 0 ? { data } : { data, own: { spawnPitch: pitch } };
  }
  const dimension = tag('string', DIMENSIONS[environment].key);
  return { data: { spawn: tag('compound', { pos: tag('intArray', [x, y, z]), yaw, pitch, dimension }) } };
}

/** All of `Data` that can change in a world's life, as `version` spells it. */
export function levelTags(level: Level, version: number, creator: string | undefined): Compound {
  const { weather } = level;
  const spawn = spawnTags(level, version);
  const rules = ruleTags(level.gameRules, version);
  return {
    Time: longTag(level.ageTicks),
    DayTime: longTag(level.dayTicks),
    raining: flagTag(weather.isRaining),
    thundering: flagTag(weather.isThundering),
    rainTime: intTag(weather.rainTicks),
    thunderTime: intTag(weather.thunderTicks),
    clearWeatherTime: intTag(weather.clearTicks),
    Difficulty: tag('byte', DIFFICULTIES.indexOf(level.difficulty)),
    ...spawn.data,
    ...rules.data,
    ...(version < BORDER_FILE_VERSION ? borderTags(level.border, version) : {}),
    Yeow: tag('compound', {
      version: tag('int', OWN_VERSION),
      creator: creator === undefined ? undefined : tag('string', creator),
      ...spawn.own,
      ...rules.own,
    }),
  };
}

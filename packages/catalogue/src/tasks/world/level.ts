import type { TaskFamily } from '../../declare.ts';
import {
  bool,
  choice,
  done,
  either,
  int,
  limited,
  list,
  named,
  nullable,
  number,
  object,
  optional,
  string,
  withDefault,
} from '../../shapes.ts';
import { blockPosition, coordinate, key } from '../../values.ts';
import { environment, world } from './values.ts';

const difficulty = named('Difficulty', choice('peaceful', 'easy', 'normal', 'hard'));
const worldType = named('WorldType', choice('NORMAL', 'FLAT', 'LARGE_BIOMES', 'AMPLIFIED'));
const borderSize = limited(number, { minimum: 1, maximum: 59_999_968 });
const amount = limited(number, { minimum: 0, maximum: 100_000_000 });
const wholeAmount = named('int', limited(amount, { truncate: true }));

export const levelTasks = {
  'world.getTime': { doc: 'The time of day in ticks, 0 to 23999.', params: { world }, result: int },
  'world.setTime': { doc: 'Sets the time of day, modulo 24000.', params: { world, value: int }, result: done },
  'world.getFullTime': { doc: 'The time of day, plus 24000 for each day so far.', params: { world }, result: int },
  'world.setFullTime': {
    doc: 'Sets the day and the time of day at once.',
    params: { world, value: limited(int, { minimum: 0, maximum: Number.MAX_SAFE_INTEGER }) },
    result: done,
  },
  'world.getStorm': { doc: 'Whether it rains or snows.', params: { world }, result: bool },
  'world.setStorm': { doc: 'Starts or stops the rain.', params: { world, value: bool }, result: done },
  'world.getThundering': { doc: 'Whether it thunders.', params: { world }, result: bool },
  'world.setThundering': {
    doc: 'Starts or stops the thunder, which darkens the sky only while it rains.',
    params: { world, value: bool },
    result: done,
  },
  'world.getDifficulty': { doc: 'The difficulty.', params: { world }, result: difficulty },
  'world.setDifficulty': {
    doc: 'Sets the difficulty that clients show.',
    params: { world, value: difficulty },
    result: done,
  },
  'world.getSpawnLocation': {
    doc: "The block that a new player's feet are in, and the way they face.",
    params: { world },
    result: object({ x: int, y: int, z: int, yaw: number, pitch: number }),
  },
  'world.setSpawnLocation': {
    doc: "Moves the spawn. Without a world, the main world's.",
    params: { world: optional(world), ...blockPosition, yaw: withDefault(number, 0), pitch: withDefault(number, 0) },
    result: done,
  },
  'world.getGameRule': {
    doc: 'Takes the camelCase name or that of 1.21.11, ignoring case and underscores. Null for an unknown rule.',
    params: { world, rule: key },
    result: nullable(either(bool, int)),
  },
  'world.setGameRule': {
    doc: 'A value may be given as text. One of the wrong kind is an error; an unknown rule changes nothing.',
    params: { world, rule: key, value: either(bool, number, key) },
    result: done,
  },
  'world.getGameRules': { doc: 'The camelCase name of every rule.', params: { world }, result: list(string) },
  'world.getSeed': { doc: 'The 64-bit seed, rounded to a number.', params: { world }, result: int },
  'world.getSeedText': { doc: 'The seed in decimal, with every digit.', params: { world }, result: string },
  'world.getEnvironment': { doc: 'Which sky and height the world has.', params: { world }, result: environment },
  'world.getWorldType': {
    doc: '`FLAT` for flat and void terrain, `NORMAL` for noise, and null for a generator that is not known.',
    params: { world },
    result: nullable(worldType),
  },
  'world.getBorder': {
    doc: 'The border as it is now. `size` is the length of a side, and `warningTime` is in seconds.',
    params: { world },
    result: object({
      centerX: number,
      centerZ: number,
      size: number,
      damageAmount: number,
      damageBuffer: number,
      warningDistance: int,
      warningTime: int,
    }),
  },
  'world.setBorderCenter': { doc: 'Moves the border.', params: { world, x: coordinate, z: coordinate }, result: done },
  'world.setBorderSize': { doc: 'Resizes the border at once.', params: { world, size: borderSize }, result: done },
  'world.setBorderMoving': {
    doc: 'The size jumps to `from`, and then moves to `to`.',
    params: { world, from: borderSize, to: borderSize, seconds: wholeAmount },
    result: done,
  },
  'world.setBorderDamage': {
    doc: 'What is left out stays as it is. A player is hurt by `amount` for each block beyond the `buffer`.',
    params: { world, amount: optional(amount), buffer: optional(amount) },
    result: done,
  },
  'world.setBorderWarning': {
    doc: 'When a screen turns red: within `distance` blocks, or `time` seconds. What is left out stays as it is.',
    params: { world, distance: optional(wholeAmount), time: optional(wholeAmount) },
    result: done,
  },
} as const satisfies TaskFamily<'world'>;

import type { LocationPatch, TaskResult } from '@yeow/catalogue';
import { Location, type WorldLocation } from './location.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** A world's difficulty. */
export type Difficulty = TaskResult<'world.getDifficulty'>;

/** Which sky and height a world has. */
export type Environment = TaskResult<'world.getEnvironment'>;

/** A world's border. `size` is the length of a side, and `warningTime` is in seconds. */
export type WorldBorderInfo = TaskResult<'world.getBorder'>;

/** The part of `World` that concerns it as a whole: time, weather, spawn, rules and border. */
export abstract class Level {
  /** Such as `world`. */
  readonly name: string;

  /** Makes a handle without asking the server whether there is such a world. */
  constructor(name: string) {
    this.name = name;
  }

  /** The time of day in ticks, 0 to 23999. Noon is 6000 and midnight 18000. */
  getTime(options?: TaskOptions): Promise<number> {
    return send('world.getTime', { world: this.name }, options);
  }

  /** Sets the time of day in ticks, modulo 24000. */
  setTime(value: number, options?: TaskOptions): Promise<void> {
    return send('world.setTime', { world: this.name, value }, options, nothing);
  }

  /** The time of day, plus 24000 for each day so far. */
  getFullTime(options?: TaskOptions): Promise<number> {
    return send('world.getFullTime', { world: this.name }, options);
  }

  /** Sets the day and the time of day at once. */
  setFullTime(value: number, options?: TaskOptions): Promise<void> {
    return send('world.setFullTime', { world: this.name, value }, options, nothing);
  }

  /** Whether it rains or snows. */
  getStorm(options?: TaskOptions): Promise<boolean> {
    return send('world.getStorm', { world: this.name }, options);
  }

  /** Starts or stops the rain. It changes again by itself unless the rule `doWeatherCycle` is off. */
  setStorm(value: boolean, options?: TaskOptions): Promise<void> {
    return send('world.setStorm', { world: this.name, value }, options, nothing);
  }

  /** Whether it thunders. */
  getThundering(options?: TaskOptions): Promise<boolean> {
    return send('world.getThundering', { world: this.name }, options);
  }

  /** Starts or stops the thunder, which darkens the sky only while it rains. */
  setThundering(value: boolean, options?: TaskOptions): Promise<void> {
    return send('world.setThundering', { world: this.name, value }, options, nothing);
  }

  /** The difficulty. */
  getDifficulty(options?: TaskOptions): Promise<Difficulty> {
    return send('world.getDifficulty', { world: this.name }, options);
  }

  /** Sets the difficulty that clients show. */
  setDifficulty(value: Difficulty, options?: TaskOptions): Promise<void> {
    return send('world.setDifficulty', { world: this.name, value }, options, nothing);
  }

  /** The block that a new player's feet are in. Add 0.5 to x and z for its middle. */
  getSpawnLocation(options?: TaskOptions): Promise<WorldLocation> {
    return send('world.getSpawnLocation', { world: this.name }, options, (spawn) =>
      Location.from({ ...spawn, world: this.name }),
    );
  }

  /** Moves the spawn to the block that a place is in. */
  setSpawnLocation({ x, y, z, yaw, pitch }: LocationPatch, options?: TaskOptions): Promise<void> {
    const block = { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) };
    return send('world.setSpawnLocation', { world: this.name, ...block, yaw, pitch }, options, nothing);
  }

  /** A rule, by a name such as `doDaylightCycle` or `advance_time`. Null if there is no such rule. */
  getGameRule(rule: string, options?: TaskOptions): Promise<boolean | number | null> {
    return send('world.getGameRule', { world: this.name, rule }, options);
  }

  /** Sets a rule. An unknown one changes nothing. */
  setGameRule(rule: string, value: boolean | number | string, options?: TaskOptions): Promise<void> {
    return send('world.setGameRule', { world: this.name, rule, value }, options, nothing);
  }

  /** The camelCase name of every rule. */
  getGameRules(options?: TaskOptions): Promise<string[]> {
    return send('world.getGameRules', { world: this.name }, options);
  }

  /** The 64-bit seed, rounded to a number. */
  getSeed(options?: TaskOptions): Promise<number> {
    return send('world.getSeed', { world: this.name }, options);
  }

  /** The seed in decimal, with every digit. */
  getSeedText(options?: TaskOptions): Promise<string> {
    return send('world.getSeedText', { world: this.name }, options);
  }

  /** Which sky and height the world has. */
  getEnvironment(options?: TaskOptions): Promise<Environment> {
    return send('world.getEnvironment', { world: this.name }, options);
  }

  /** `FLAT` for flat and void terrain, `NORMAL` for noise, and null for a generator that is not known. */
  getWorldType(options?: TaskOptions): Promise<TaskResult<'world.getWorldType'>> {
    return send('world.getWorldType', { world: this.name }, options);
  }

  /** The border as it is now. */
  getBorder(options?: TaskOptions): Promise<WorldBorderInfo> {
    return send('world.getBorder', { world: this.name }, options);
  }

  /** Moves the border. */
  setBorderCenter(x: number, z: number, options?: TaskOptions): Promise<void> {
    return send('world.setBorderCenter', { world: this.name, x, z }, options, nothing);
  }

  /** Sets the length of the border's sides at once. */
  setBorderSize(size: number, options?: TaskOptions): Promise<void> {
    return send('world.setBorderSize', { world: this.name, size }, options, nothing);
  }

  /** The border's size jumps to `from`, and then moves to `to`. */
  setBorderMoving(from: number, to: number, seconds: number, options?: TaskOptions): Promise<void> {
    return send('world.setBorderMoving', { world: this.name, from, to, seconds }, options, nothing);
  }

  /** What is left out stays as it is. A player is hurt by `amount` for each block beyond the `buffer`. */
  setBorderDamage(amount?: number, buffer?: number, options?: TaskOptions): Promise<void> {
    return send('world.setBorderDamage', { world: this.name, amount, buffer }, options, nothing);
  }

  /** A screen turns red within `distance` blocks of the border, or `time` seconds of a shrinking one. */
  setBorderWarning(distance?: number, time?: number, options?: TaskOptions): Promise<void> {
    return send('world.setBorderWarning', { world: this.name, distance, time }, options, nothing);
  }
}

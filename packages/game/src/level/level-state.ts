import type { Environment, Level, Spawn, Terrain } from '@yeow/storage';
import { Day } from './day.ts';
import { GameRules } from './game-rules.ts';
import { Sky } from './sky.ts';
import { WorldBorder } from './world-border.ts';

/** What a client is told of a world, beside its chunks. */
export const ASPECTS = ['time', 'spawn', 'difficulty', 'rules', 'border', 'weather'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** The state of a world that `level.dat` holds. */
export class LevelState {
  readonly environment: Environment;
  readonly terrain: Terrain;
  readonly seed: bigint;
  readonly day: Day;
  readonly sky: Sky;
  readonly border: WorldBorder;
  readonly rules: GameRules;
  /** What has changed since the players in the world were last told. */
  readonly untold = new Set<Aspect>();
  #difficulty: Level['difficulty'];
  #spawn: Spawn;

  constructor(level: Level, random: () => number) {
    this.environment = level.environment;
    this.terrain = level.terrain;
    this.seed = level.seed;
    this.day = new Day(level.ageTicks, level.dayTicks, () => this.untold.add('time'));
    this.sky = new Sky(level.weather, random, () => this.untold.add('weather'));
    this.border = new WorldBorder(level.border, () => this.untold.add('border'));
    this.rules = new GameRules(level.gameRules, () => this.untold.add('rules').add('time'));
    this.#difficulty = level.difficulty;
    this.#spawn = level.spawn;
  }

  get difficulty(): Level['difficulty'] {
    return this.#difficulty;
  }

  set difficulty(difficulty: Level['difficulty']) {
    this.#difficulty = difficulty;
    this.untold.add('difficulty');
  }

  get spawn(): Spawn {
    return this.#spawn;
  }

  set spawn(spawn: Spawn) {
    this.#spawn = spawn;
    this.untold.add('spawn');
  }

  step(): void {
    this.day.step(this.rules.isOn('doDaylightCycle'));
    if (this.rules.isOn('doWeatherCycle') && this.environment === 'NORMAL') this.sky.step();
    this.border.step();
  }

  toStored(): Level {
    const { environment, terrain, seed, difficulty, spawn } = this;
    const { ageTicks, dayTicks } = this.day;
    const changing = { weather: this.sky.weather, border: this.border.state, gameRules: this.rules.values };
    return { environment, terrain, seed, difficulty, spawn, ageTicks, dayTicks, ...changing };
  }
}

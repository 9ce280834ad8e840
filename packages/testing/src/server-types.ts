import type { GameMode, GameTaskName, TaskParams, TaskResult } from '@yeow/catalogue';
import type { TestPlayer } from './player-types.ts';

/** A block, or a point. It is in the main world unless it names another. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly world?: string;
}

/** Contents, by path. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

/** A plugin that a test writes out: its `src/index.ts`, beside the fields of its `yeow.json`. */
export interface InlinePlugin {
  readonly name: string;
  readonly code: string;
  readonly version?: string;
  readonly permissions?: readonly string[];
  readonly depends?: readonly string[];
  readonly softDepends?: readonly string[];
  readonly workers?: Readonly<Record<string, string>>;
  /** The project's other files, by their paths in it, such as `assets/config.yml`. */
  readonly files?: Files;
}

/** A plugin that has no build step, as the entries of its zip: `yeow.json` and `.yeow/main.js`. */
export interface InlineZip {
  readonly zip: Files;
}

/** A script that a test writes out. Its `file`, such as `greeter.py`, gives its id and its language. */
export interface InlineScript {
  readonly file: string;
  readonly code: string;
}

/** A project's folder or a zip. A relative path starts at the working directory. */
export type PluginSource = string | URL | InlinePlugin | InlineZip;

/** A `.js`, `.ts` or `.py` file, or a script's folder. */
export type ScriptSource = string | URL | InlineScript;

/** What {@link startServer} takes. */
export interface ServerOptions {
  /** Started in the order of their dependencies, and otherwise as given. */
  readonly plugins?: readonly PluginSource[];
  /** Started after the plugins, as given. */
  readonly scripts?: readonly ScriptSource[];
  /** Written into the server's folder first, by their paths from it, such as `plugins/homes/config.yml`. */
  readonly files?: Files;
  /** Of a new player. `creative` unless given, as on a new server. */
  readonly gameMode?: GameMode;
  /** `peaceful` unless given, as on a new server. */
  readonly difficulty?: 'peaceful' | 'easy' | 'normal' | 'hard';
  /** In chunks. 4 unless given. */
  readonly viewDistance?: number;
  /** Decides the game's chances, and those of `Math.random` and Python's `random`. 1 unless given. */
  readonly seed?: number;
  /** What the clock shows at the start. Midnight UTC on 1 January 2030 unless given. */
  readonly date?: Date;
  /** How many callbacks and steps of jobs the scripts get in a tick. 4,096 unless given. Few make a job last. */
  readonly scriptStepsPerTick?: number;
  /** Lets a step succeed during which an error was logged. It is in {@link TestServer.errors} either way. */
  readonly allowErrors?: boolean;
  /** In real time, how long a plugin or script may run without a break before it is stopped. 10,000 unless given. */
  readonly hangTimeoutMs?: number;
  /** Hears each line of the log as it comes. Pass `console.log` to watch. */
  readonly onLog?: (line: string) => void;
}

/**
 * A server that stands still between a test's steps. A step is any method that returns a promise. It rejects if a
 * plugin, a script or the server logs an error meanwhile. Steps that are not awaited run one after another.
 */
export interface TestServer extends AsyncDisposable {
  /** The server's folder, which is temporary. A plugin's files are in `plugins/<name>` there. */
  readonly dir: string;
  /** What `Date.now()` gives in a plugin or script. */
  readonly now: number;
  /** Every line of the log so far. */
  readonly logs: string[];
  /** Those that were errors, or told of an exception that a plugin did not catch. */
  readonly errors: string[];

  /** Builds or reads a plugin, and starts it. One that is running under that name is reloaded. */
  loadPlugin(source: PluginSource): Promise<void>;
  /** Runs a plugin's unload hooks, and stops it. */
  unloadPlugin(name: string): Promise<void>;
  /** Starts a script. One that is running under that id is reloaded. */
  loadScript(source: ScriptSource): Promise<void>;
  /** Stops the script with this id, which is its file's name without the ending. */
  unloadScript(id: string): Promise<void>;
  /** Stops the server as `stop` does, and starts it again with the same plugins, scripts, worlds and stored data. */
  restart(): Promise<void>;

  /** Brings a player in, which takes a tick. One who has been here before has their place and items back. */
  join(name: string, options?: { readonly op?: boolean }): Promise<TestPlayer>;
  /** Types a line at the console, lets a tick pass, and gives what was logged meanwhile. */
  command(line: string): Promise<string[]>;

  /** Lets so many ticks pass, of 50 ms each. Timers fire on the way, each at its time. */
  ticks(count?: number): Promise<void>;
  /** Moves the clock on at once, for a cooldown of hours. The ticks between are not run, and an interval fires once. */
  skip(ms: number): Promise<void>;
  /**
   * Ticks until `condition` gives something truthy, and resolves to that. Rejects after `maxTicks`, which is 1,200
   * unless given.
   */
  until<T>(condition: () => T | Promise<T>, options?: { readonly maxTicks?: number }): Promise<NonNullable<T>>;
  /**
   * Ticks at a real server's pace until `work` settles, and gives its outcome. This is for what the test's clock does
   * not drive, such as a socket.
   *
   * @example
   * const answer = await server.during(fetch('http://127.0.0.1:8125/status'));
   */
  during<T>(work: Promise<T>): Promise<T>;

  /** The type of a block, such as `minecraft:stone`. */
  blockAt(place: Place): Promise<string>;
  /** Sets a block, with no event. */
  setBlock(place: Place, type: string, state?: TaskParams<'world.setBlock'>['state']): Promise<void>;
  /**
   * Runs any task of the game, to set a scene or to look at one. `as` names the plugin whose stored data it meets.
   *
   * @example
   * const zombies = await server.task('entity.query', { type: 'zombie' });
   */
  task<T extends GameTaskName>(
    type: T,
    params: TaskParams<T>,
    options?: { readonly as?: string },
  ): Promise<TaskResult<T>>;

  /** Unloads everything, and removes the folder. `await using` does this. Safe to call twice. */
  close(): Promise<void>;
}

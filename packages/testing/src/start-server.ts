import { mkdtempDisposable, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameTaskName, TaskParams, TaskResult } from '@yeow/catalogue';
import { blockOf, TICK_MS } from '@yeow/engine';
import { facadeOf } from './facade.ts';
import { FakePlayer } from './fake-player.ts';
import { writeFiles } from './files.ts';
import type { TestPlayer } from './player-types.ts';
import { Plugins } from './plugins.ts';
import { Scripts } from './scripts.ts';
import type { Place, PluginSource, ScriptSource, ServerOptions, TestServer } from './server-types.ts';
import { MAIN_WORLD } from './settings.ts';
import { Stage } from './stage.ts';

/**
 * Starts the real server, without its sockets, on a flat world whose grass is at y -61. Its clock stands still until
 * the test moves it.
 *
 * @example
 * await using server = await startServer({ plugins: ['.'] });
 * const alice = await server.join('Alice');
 * expect(await alice.command('/hello')).toEqual(['Hello, Alice!']);
 */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  await using unlessStarted = new AsyncDisposableStack();
  const folder = unlessStarted.use(await mkdtempDisposable(join(tmpdir(), 'yeow-test-')));
  const server = new SteppedServer(await realpath(folder.path), options);
  // What kept it from starting is the news, and not what is logged as it then stops.
  unlessStarted.defer(() => server.close().catch(() => {}));
  await server.start(options);
  unlessStarted.move();
  return facadeOf(server);
}

class SteppedServer implements TestServer {
  readonly #dir: string;
  readonly #stage: Stage;
  readonly #plugins: Plugins;
  readonly #scripts: Scripts;
  #closing: Promise<void> | undefined;

  constructor(dir: string, options: ServerOptions) {
    this.#dir = dir;
    this.#stage = new Stage(options);
    this.#plugins = new Plugins(this.#stage, dir);
    this.#scripts = new Scripts(this.#stage, dir);
  }

  get dir(): string {
    return this.#dir;
  }

  get now(): number {
    return this.#stage.stepper.dateMs;
  }

  get logs(): string[] {
    return [...this.#stage.transcript.lines];
  }

  get errors(): string[] {
    return [...this.#stage.transcript.errors];
  }

  start({ files = {}, plugins = [], scripts = [] }: ServerOptions): Promise<void> {
    return this.#stage.step(async () => {
      await writeFiles(this.dir, files);
      const names = await this.#plugins.install(plugins);
      await this.#stage.stepper.start(this.dir);
      for (const name of names) this.#plugins.expectRunning(name);
      for (const source of scripts) await this.#scripts.load(source);
    });
  }

  loadPlugin(source: PluginSource): Promise<void> {
    return this.#stage.step(() => this.#plugins.load(source));
  }

  unloadPlugin(name: string): Promise<void> {
    return this.#stage.step(() => this.#plugins.unload(name));
  }

  loadScript(source: ScriptSource): Promise<void> {
    return this.#stage.step(() => this.#scripts.load(source));
  }

  unloadScript(id: string): Promise<void> {
    return this.#stage.step(() => this.#scripts.unload(id));
  }

  restart(): Promise<void> {
    return this.#stage.step(() => this.#stage.stepper.restart(this.dir));
  }

  join(name: string, { op = false } = {}): Promise<TestPlayer> {
    return this.#stage.step(async () => facadeOf(await FakePlayer.join(this.#stage, name, op)));
  }

  command(line: string): Promise<string[]> {
    const { stepper, transcript } = this.#stage;
    return this.#stage.step(async () => {
      const before = transcript.lines.length;
      stepper.engine.game.runConsole(line);
      await stepper.tickCommand();
      return transcript.lines.slice(before);
    });
  }

  ticks(count = 1): Promise<void> {
    return this.#stage.step(async () => {
      if (!Number.isInteger(count) || count < 0) throw new RangeError(`ticks needs a whole number, not ${count}.`);
      for (let left = count; left > 0; left--) await this.#stage.stepper.tick();
    });
  }

  skip(ms: number): Promise<void> {
    return this.#stage.step(() => {
      if (!Number.isFinite(ms) || ms < 0) throw new RangeError(`skip needs milliseconds, not ${ms}.`);
      return this.#stage.stepper.skip(Math.ceil(ms / TICK_MS));
    });
  }

  async until<T>(condition: () => T | Promise<T>, { maxTicks = 1200 } = {}): Promise<NonNullable<T>> {
    for (let ticks = 0; ; ticks++) {
      const outcome = await condition();
      if (outcome) return outcome;
      if (ticks >= maxTicks) throw new Error(`This was still not so after ${maxTicks} ticks: ${condition}`);
      await Promise.all([this.ticks(), sleep(1)]);
    }
  }

  async during<T>(work: Promise<T>): Promise<T> {
    const settled = Promise.allSettled([work]);
    do await this.ticks();
    while (!(await Promise.race([settled, sleep(TICK_MS)])));
    return work;
  }

  async blockAt(place: Place): Promise<string> {
    return (await this.task('world.getBlock', { world: place.world ?? MAIN_WORLD, ...blockOf(place) })).type;
  }

  async setBlock(place: Place, blockType: string, state?: TaskParams<'world.setBlock'>['state']): Promise<void> {
    await this.task('world.setBlock', { world: place.world ?? MAIN_WORLD, ...blockOf(place), blockType, state });
  }

  task<T extends GameTaskName>(type: T, params: TaskParams<T>, { as }: { as?: string } = {}): Promise<TaskResult<T>> {
    return this.#stage.step(() => this.#stage.run(type, params, as === undefined ? undefined : { name: as }));
  }

  close(): Promise<void> {
    const isFirst = !this.#closing;
    this.#closing ??= this.#stage.step(async () => {
      this.#stage.isClosed = true;
      await this.#stage.stepper[Symbol.asyncDispose]().finally(() => rm(this.dir, { recursive: true, force: true }));
    });
    return isFirst ? this.#closing : this.#closing.catch(() => {});
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

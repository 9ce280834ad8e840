import type { Checks, GameHost, Log } from '@yeow/catalogue';
import type { Manifest, PluginPackage } from '@yeow/fs-assets';
import type { Clock, Pump } from '@yeow/scheduler';
import { PluginCommands } from '../commands/plugin-commands.ts';
import type { Jury } from '../events/jury.ts';
import { PluginEvents } from '../events/plugin-events.ts';
import type { Topics } from '../events/topics.ts';
import type { RuntimeSettings } from '../settings.ts';
import { Connection, type PluginTask } from '../tasks/connection.ts';
import { routeTasks } from '../tasks/routes.ts';
import { TIMED_OUT, within } from '../within.ts';
import type { Thread } from './thread.ts';

const START_TIMEOUT_MS = 10_000;
/** The next plugin waits this long for the tasks of a script's top level, so that the earlier gets a contested name. */
const REGISTRATION_GRACE_MS = 1000;
/** Load hooks may take as long as they like, but players are kept waiting for no more than this. */
const LOAD_GRACE_MS = 2000;
const UNLOAD_TIMEOUT_MS = 5000;
/** For the callbacks of dropped tasks to hear `plugin unloaded`. */
const FAREWELL_MS = 100;

/** new → starting → running → stopping → stopped, and from any of the first three to failed. */
export type PluginState = 'new' | 'starting' | 'running' | 'stopping' | 'stopped' | 'failed';

/** What all plugins share. */
export interface Services {
  readonly host: GameHost;
  readonly pump: Pump<PluginTask>;
  readonly topics: Topics;
  readonly jury: Jury;
  readonly checks: Checks;
  readonly clock: Clock;
  readonly log: Log;
  readonly settings: RuntimeSettings;
}

/** One plugin's life, from a started thread to its end. No method rejects: failures are logged, and end it alone. */
export class Plugin {
  readonly file: string;
  readonly manifest: Manifest;
  readonly #services: Services;
  readonly #thread: Thread;
  readonly #connection: Connection;
  /** What the game can call into. It goes first, so that nothing new reaches a plugin that is on its way out. */
  readonly #registrations = new DisposableStack();
  #state: PluginState = 'new';
  #ending: Promise<void> | undefined;

  constructor({ file, manifest }: PluginPackage, order: number, thread: Thread, services: Services) {
    const { host, pump, topics, jury, checks, clock, log, settings } = services;
    this.file = file;
    this.manifest = manifest;
    this.#services = services;
    this.#thread = thread;

    const connection = new Connection({
      name: manifest.name,
      transport: thread.transport,
      pump,
      log,
      now: () => clock.now(),
      blocked: () => jury.reconsider(),
      broken: (cause) => void this.#fail(`${manifest.name} has stopped: its link met a bug in Yeow: ${cause}`),
    });
    const drain = (): Promise<void> => thread.control.drain().catch(() => {});
    const events = this.#registrations.use(new PluginEvents(topics, connection, order, drain));
    const commands = this.#registrations.use(new PluginCommands(host, connection, clock, settings.completionTimeoutMs));
    connection.serve(routeTasks(checks, host.tasks, { ...events.handlers, ...commands.handlers }));
    this.#connection = connection;

    void thread.ended.then((reason) => this.#fail(`${manifest.name} has stopped: ${reason}`));
  }

  get state(): PluginState {
    return this.#state;
  }

  /** Evaluates the plugin's script and runs its init hooks. */
  async start(code: string): Promise<void> {
    if (this.#state !== 'new') return;
    this.#state = 'starting';
    const failure = await this.#ask(START_TIMEOUT_MS, this.#thread.control.start(code));
    const { name, version, computedPermissions } = this.manifest;
    if (failure === TIMED_OUT) {
      await this.#fail(`${name} was not loaded: its main.js was still running after ${START_TIMEOUT_MS / 1000} s.`);
    } else if (failure !== undefined) {
      await this.#fail(`${name} was not loaded: ${failure}`);
    } else if (this.#state === 'starting') {
      this.#state = 'running';
      const permissions = computedPermissions.length > 0 ? `, which asks for ${computedPermissions.join(', ')}` : '';
      this.#services.log.info(`Loaded ${`${name} ${version}`.trim()}${permissions}`);
      await this.#ask(REGISTRATION_GRACE_MS, this.#thread.control.drain());
    }
  }

  async load(): Promise<void> {
    if (this.#state === 'running') await this.#ask(LOAD_GRACE_MS, this.#thread.control.load());
  }

  /** Safe to call twice, and in any state. */
  stop(): Promise<void> {
    this.#ending ??= this.#unload();
    return this.#ending;
  }

  async #unload(): Promise<void> {
    const wasRunning = this.#state === 'running';
    this.#state = 'stopping';
    this.#registrations.dispose();
    if (wasRunning) {
      if ((await this.#ask(UNLOAD_TIMEOUT_MS, this.#thread.control.unload())) === TIMED_OUT) {
        const limit = `${UNLOAD_TIMEOUT_MS / 1000} s`;
        this.#services.log.warn(`[${this.manifest.name}] had not finished unloading after ${limit}, and was stopped.`);
      }
      this.#connection.close();
      await this.#ask(FAREWELL_MS, this.#thread.control.drain());
    }
    await this.#release();
    this.#state = 'stopped';
  }

  #fail(cause: string): Promise<void> {
    if (!this.#ending) {
      this.#state = 'failed';
      this.#services.log.error(`${this.file}: ${cause}`);
      this.#ending = this.#release();
    }
    return this.#ending;
  }

  async #release(): Promise<void> {
    this.#registrations.dispose();
    this.#connection.close();
    await this.#thread[Symbol.asyncDispose]();
    this.#connection[Symbol.dispose]();
  }

  /** A call that rejects has lost its thread, or met a plugin that broke its own realm. Either way, that is the end. */
  async #ask<T>(limitMs: number, call: Promise<T>): Promise<T | typeof TIMED_OUT | undefined> {
    try {
      return await within(this.#services.clock, limitMs, call);
    } catch (error) {
      void this.#fail(`${this.manifest.name} has stopped: ${error instanceof Error ? error.message : error}`);
      return undefined;
    }
  }
}

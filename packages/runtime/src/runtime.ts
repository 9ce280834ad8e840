import { resolve } from 'node:path';
import { compileChecks, type GameHost, type Log } from '@yeow/catalogue';
import type { PluginPackage } from '@yeow/fs-assets';
import type { Clock, Pump } from '@yeow/scheduler';
import { Jury } from './events/jury.ts';
import { Topics } from './events/topics.ts';
import type { Commons } from './plugins/commons.ts';
import { Instance } from './plugins/instance.ts';
import { Plugin, type PluginState } from './plugins/plugin.ts';
import type { StartThread } from './plugins/thread.ts';
import { serviceFacility } from './services/index.ts';
import { defaultSettings, type RuntimeSettings } from './settings.ts';
import type { PluginTask } from './tasks/connection.ts';
import { workerFacility } from './workers/index.ts';

export interface RuntimeOptions {
  readonly host: GameHost;
  /** It must be ticking before plugins load, because they may block on a task from their first line. */
  readonly pump: Pump<PluginTask>;
  readonly clock: Clock;
  readonly log: Log;
  readonly settings: RuntimeSettings;
  readonly startThread: StartThread;
}

export interface PluginInfo {
  readonly name: string;
  readonly version: string;
  readonly file: string;
  readonly state: PluginState;
}

/** The plugins of one server. */
export class Runtime {
  #commons: Commons;
  /** By name in lower case, in load order. */
  readonly #plugins = new Map<string, Plugin>();
  #nextOrder = 0;
  #stopped = false;

  constructor({ host, pump, clock, log, settings, startThread }: RuntimeOptions) {
    const checks = compileChecks();
    const jury = new Jury(clock, checks, settings);
    const topics = new Topics(host, jury, settings.concurrentEvents);
    this.#commons = {
      host,
      pump,
      topics,
      jury,
      checks,
      clock,
      log,
      startThread,
      settings: { ...defaultSettings, ...settings },
      serverDir: resolve(),
      facilities: [serviceFacility(), workerFacility()],
    };
  }

  get plugins(): PluginInfo[] {
    return [...this.#plugins.values()].map(({ manifest: { name, version }, file, state }) => ({
      name,
      version,
      file,
      state,
    }));
  }

  /** Threads boot side by side, but scripts run one after another, so that the order decides who gets a contested name. */
  async load(packages: readonly PluginPackage[], serverDir = '.'): Promise<void> {
    this.#commons = { ...this.#commons, serverDir: resolve(serverDir) };
    const admitted: Plugin[] = [];
    for (const found of packages) {
      const plugin = await this.#admit(found);
      if (plugin) admitted.push(plugin);
    }
    for (const plugin of admitted) await plugin.start();
    await Promise.all(admitted.map((plugin) => plugin.load()));
  }

  /** Unloads all plugins side by side, those that are still loading too. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#plugins.values().map((plugin) => plugin.stop()));
  }

  async #admit(found: PluginPackage): Promise<Plugin | undefined> {
    const { log } = this.#commons;
    const { name } = found.manifest;
    const namesake = this.#plugins.get(name.toLowerCase());
    if (namesake) {
      log.warn(`${found.file}: not loaded, because ${namesake.file} is also named "${name}". Remove one of them.`);
      return undefined;
    }
    const instance = await Instance.spawn({ pack: found, order: this.#nextOrder++ }, this.#commons);
    const plugin = new Plugin(found, instance, this.#commons);
    this.#plugins.set(name.toLowerCase(), plugin);
    if (this.#stopped) await plugin.stop();
    return plugin;
  }
}

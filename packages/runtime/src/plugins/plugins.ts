import type { PluginPackage } from '@yeow/fs-assets';
import type { Approvals } from '../admin/approvals.ts';
import type { Commons } from './commons.ts';
import { allNeeds, cycleThrough, inLoadOrder, unmetNeedOf } from './load-order.ts';
import { isAmong, keyOf, titleOf } from './names.ts';
import { Plugin, type Tidings } from './plugin.ts';

/** Why a package did not start. */
export interface Setback {
  readonly state: 'unapproved' | 'waiting' | 'failed';
  readonly cause: string;
}

/** All the plugins of a server, and what they need of each other. Its callers take turns, but for `close`. */
export class Plugins {
  readonly #commons: Commons;
  readonly #approvals: Approvals;
  readonly #tidings: Tidings;
  readonly #byKey = new Map<string, Plugin>();
  #nextOrder = 0;
  #isClosed = false;

  /** `tidings.cameBack` should lead to `startWaiting`. */
  constructor(commons: Commons, approvals: Approvals, tidings: Tidings) {
    this.#commons = commons;
    this.#approvals = approvals;
    this.#tidings = tidings;
  }

  /** Each comes after its dependencies. */
  get all(): Plugin[] {
    return inLoadOrder([...this.#byKey.values()], ({ pack }) => pack.manifest);
  }

  find(name: string): Plugin | undefined {
    return this.#byKey.get(keyOf(name));
  }

  /** Threads boot side by side, but scripts run one after another, so that the order decides who gets a contested name. */
  async startAll(packs: readonly PluginPackage[]): Promise<void> {
    const ordered = inLoadOrder(this.#withoutNamesakes(packs), ({ manifest }) => manifest);
    const plugins = ordered.map((pack) => this.#enrol(pack));
    for (const plugin of plugins) plugin.boot();
    for (const plugin of plugins) await this.#start(plugin, plugin.pack);
    await inOrder(
      plugins,
      (plugin, earlier) => needs(plugin, earlier),
      (plugin) => plugin.load(),
    );
  }

  /** Loads a package, or reloads its namesake from it. */
  async start(pack: PluginPackage): Promise<Setback | undefined> {
    const plugin = this.find(pack.manifest.name) ?? this.#enrol(pack);
    const setback = await this.#start(plugin, pack);
    if (setback) return setback;
    const cause = await plugin.load();
    if (cause !== undefined) return { state: 'failed', cause };
    await this.startWaiting();
    return undefined;
  }

  /** Starts the plugins whose dependencies now run. */
  async startWaiting(): Promise<void> {
    if (!this.#byKey.values().some(({ state }) => state === 'waiting')) return;
    for (const plugin of this.all) {
      if (plugin.state !== 'waiting' || this.#unmetNeedOf(plugin.pack) !== undefined) continue;
      if (!(await this.#start(plugin, plugin.pack))) await plugin.load();
    }
  }

  /** Those that depend on it stop first, and wait for it to come back. Gives their names. */
  async unload(plugin: Plugin): Promise<string[]> {
    const leaving = [plugin];
    for (const other of this.all) {
      const isActive = other.isRunning || other.state === 'restarting';
      const { depends } = other.pack.manifest;
      if (isActive && other !== plugin && leaving.some(({ name }) => isAmong(depends, name))) leaving.push(other);
    }
    const dependents = leaving.slice(1).reverse();
    for (const dependent of dependents) await dependent.hold('waiting', `it needs ${plugin.name}, which was unloaded.`);
    await plugin.unload();
    return dependents.map(({ name }) => name);
  }

  forget(plugin: Plugin): void {
    this.#byKey.delete(keyOf(plugin.name));
  }

  /** Stops all side by side, but each only after those that need it, so that they can still use it to save. */
  close(): Promise<void> {
    this.#isClosed = true;
    return inOrder(
      this.all.reverse(),
      (plugin, earlier) => needs(earlier, plugin),
      (plugin) => plugin.close(),
    );
  }

  #enrol(pack: PluginPackage): Plugin {
    const plugin = new Plugin(pack, this.#nextOrder++, this.#commons, this.#tidings);
    this.#byKey.set(keyOf(plugin.name), plugin);
    if (this.#isClosed) void plugin.close();
    return plugin;
  }

  #withoutNamesakes(packs: readonly PluginPackage[]): PluginPackage[] {
    const firsts = new Map<string, PluginPackage>();
    for (const pack of packs) {
      const { name } = pack.manifest;
      const first = this.find(name)?.pack ?? firsts.get(keyOf(name));
      if (first) this.#commons.log.warn(explainNamesake(pack, first));
      else firsts.set(keyOf(name), pack);
    }
    return [...firsts.values()];
  }

  async #start(plugin: Plugin, pack: PluginPackage): Promise<Setback | undefined> {
    if (this.#isClosed) return { state: 'failed', cause: 'the server is stopping.' };
    const obstacle = await this.#obstacleTo(pack);
    if (obstacle) {
      if (!plugin.isRunning) await plugin.hold(obstacle.state, obstacle.cause, pack);
      return obstacle;
    }
    const cause = await plugin.start(pack);
    return cause === undefined ? undefined : { state: 'failed', cause };
  }

  async #obstacleTo(pack: PluginPackage): Promise<(Setback & { state: 'unapproved' | 'waiting' }) | undefined> {
    const { log } = this.#commons;
    const { file, manifest } = pack;
    const objection = await this.#approvals.objectionTo(pack);
    if (objection !== undefined) return { state: 'unapproved', cause: objection };
    const need = this.#unmetNeedOf(pack);
    if (need !== undefined) {
      log.error(`${file}: ${manifest.name} was not loaded: ${need}`);
      return { state: 'waiting', cause: need };
    }
    const isEarly = manifest.softDepends?.some((name) => this.find(name)?.state === 'new');
    const cycle = isEarly && cycleThrough(manifest, this.#manifests, allNeeds);
    if (cycle) log.warn(`${file}: its softDepends form a cycle (${cycle}), so ${manifest.name} starts first.`);
    return undefined;
  }

  #unmetNeedOf({ manifest }: PluginPackage): string | undefined {
    return unmetNeedOf(manifest, this.#manifests, (name) => this.find(name));
  }

  get #manifests(): PluginPackage['manifest'][] {
    return [...this.#byKey.values()].map(({ pack }) => pack.manifest);
  }
}

export function explainNamesake(pack: PluginPackage, kept: PluginPackage): string {
  const choice = `${titleOf(kept.manifest)} is used and ${titleOf(pack.manifest)} is not`;
  return `${pack.file}: not loaded, because ${kept.file} is also named "${pack.manifest.name}": ${choice}. Remove one of them.`;
}

function needs(plugin: Plugin, other: Plugin): boolean {
  return isAmong(allNeeds(plugin.pack.manifest), other.name);
}

/** Takes a step with every plugin side by side, but for those that must wait for an earlier one's. */
async function inOrder(
  plugins: readonly Plugin[],
  waitsFor: (plugin: Plugin, earlier: Plugin) => boolean,
  step: (plugin: Plugin) => Promise<unknown>,
): Promise<void> {
  const steps = new Map<Plugin, Promise<unknown>>();
  for (const plugin of plugins) {
    const awaited = [...steps].filter(([earlier]) => waitsFor(plugin, earlier)).map(([, done]) => done);
    steps.set(
      plugin,
      Promise.all(awaited).then(() => step(plugin)),
    );
  }
  await Promise.all(steps.values());
}

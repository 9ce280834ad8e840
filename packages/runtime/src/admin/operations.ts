import type { Log } from '@yeow/catalogue';
import type { PluginPackage } from '@yeow/fs-assets';
import { keyOf, titleOf } from '../plugins/names.ts';
import type { Plugin } from '../plugins/plugin.ts';
import { explainNamesake, type Plugins, type Setback } from '../plugins/plugins.ts';
import type { Approvals } from './approvals.ts';
import { Refusal } from './refusal.ts';
import type { Copies, Shelf } from './shelf.ts';
import type { Updates } from './updates.ts';

/** What an operator can do with plugins. Each resolves to what it did, or rejects with why it could not. */
export class Operations {
  readonly #plugins: Plugins;
  readonly #shelf: Shelf;
  readonly #approvals: Approvals;
  readonly #log: Log;
  readonly #updates: Updates;
  /** For each plugin, its newest build, which may not be the one that runs. */
  readonly #drafts = new WeakMap<Plugin, PluginPackage>();

  constructor(plugins: Plugins, shelf: Shelf, approvals: Approvals, updates: Updates, log: Log) {
    this.#plugins = plugins;
    this.#shelf = shelf;
    this.#approvals = approvals;
    this.#updates = updates;
    this.#log = log;
  }

  /** `source` is a path, a URL, or the name of a plugin in the server's folder. */
  async load(source: string): Promise<string> {
    if (this.#meansAll(source)) {
      const stopped = this.#plugins.all.filter(({ state }) => state === 'stopped');
      return each(stopped, (plugin) => this.load(plugin.name), 'No plugin has been unloaded.');
    }
    const isName = !/[/\\]|\.(zip|jar)$/i.test(source);
    const pack = isName ? await this.#currentZipOf(source) : await this.#shelf.read(source);
    const namesake = this.#plugins.find(pack.manifest.name);
    if (namesake?.isRunning) {
      const {
        name,
        pack: { file, manifest },
      } = namesake;
      throw new Refusal(
        `${titleOf(manifest)} is already running, from ${file}. Use "yeow reload ${name} [path or URL]".`,
      );
    }
    return this.#start(pack);
  }

  async unload(name: string): Promise<string> {
    if (this.#meansAll(name)) return each(this.#loaded.reverse(), (plugin) => this.#unload(plugin));
    return this.#unload(this.#named(name));
  }

  async reload(name: string, source?: string): Promise<string> {
    if (source === undefined && this.#meansAll(name)) return each(this.#loaded, (plugin) => this.reload(plugin.name));
    const pack = source === undefined ? await this.#currentZipOf(name) : holding(name, await this.#shelf.read(source));
    return this.#start(pack);
  }

  /** Runs a build of the author's project in place of the last one, even if that had another name. */
  async runDraft(pack: PluginPackage): Promise<string> {
    for (const plugin of this.#plugins.all) {
      if (!plugin.pack.isDraft || keyOf(plugin.name) === keyOf(pack.manifest.name)) continue;
      this.#log.info(await this.#unload(plugin));
      this.#plugins.forget(plugin);
    }
    const namesake = this.#plugins.find(pack.manifest.name);
    if (namesake) this.#drafts.set(namesake, pack);
    return this.#start(pack);
  }

  async install(source: string): Promise<string> {
    await using cleanUp = new AsyncDisposableStack();
    cleanUp.defer(() => this.#shelf.unstage());
    const staged = await this.#shelf.stage(source);
    const { name } = staged.manifest;
    const copies = await this.#installed(name);
    const [file] = filesOf(copies);
    if (file !== undefined) {
      const title = titleOf(copies.packs[0]?.manifest ?? { name, version: '' });
      const remedies = `"yeow update" replaces it, and "yeow reload ${name}" starts it anew.`;
      throw new Refusal(`${title} is already installed, as ${file}. ${remedies}`);
    }
    const pack = await this.#shelf.place(staged);
    return `Installed ${pack.file}. ${await this.#start(pack).catch(({ message }: Refusal) => message)}`;
  }

  /** If a running plugin's new version does not start, the old one stays, on disk too. */
  async update(source: string): Promise<string> {
    await using cleanUp = new AsyncDisposableStack();
    cleanUp.defer(() => this.#shelf.unstage());
    const staged = await this.#shelf.stage(source);
    const { name } = staged.manifest;
    const old = filesOf(await this.#installed(name));
    if (old.length === 0) throw new Refusal(`${name} is not installed. Use "yeow install".`);

    await using undo = new AsyncDisposableStack();
    const backup = await this.#shelf.backUp(old);
    undo.defer(backup.restore);
    const pack = await this.#shelf.place(staged);
    undo.defer(() => this.#shelf.remove(pack.file));
    this.#updates.record(pack, undo.move());

    const updated = `Updated ${name} to ${pack.file}. The old zip is in ${backup.folder}.`;
    if (this.#plugins.find(name)?.state === 'stopped') return `${updated} "yeow load ${name}" starts it.`;
    const outcome = await this.#start(pack).catch(({ message }: Refusal) => message);
    return this.#updates.has(name) ? `${updated} ${outcome}` : outcome;
  }

  async uninstall(name: string): Promise<string> {
    const plugin = this.#plugins.find(name);
    const copies = await this.#installed(name);
    const manifest = (plugin?.pack ?? copies.packs[0])?.manifest;
    if (!manifest && copies.damaged.size === 0) throw this.#unknown(name);
    await this.#approvals.revoke(name).catch((error: Refusal) => this.#log.error(error.message));
    const unloaded = plugin ? await this.#unload(plugin) : '';

    // A file's name alone does not vouch for a data folder.
    const paths = [...filesOf(copies), ...(manifest ? await this.#shelf.dataFoldersOf(manifest) : [])];
    const moved = paths.length > 0 ? `: moved ${paths.join(', ')} to ${(await this.#shelf.backUp(paths)).folder}` : '';
    if (plugin) this.#plugins.forget(plugin);
    this.#updates.forget(name);
    return `${unloaded} Uninstalled ${manifest?.name ?? name}${moved}.`.trim();
  }

  async approve(code: string): Promise<string> {
    const pack = await this.#approvals.approve(code);
    return `Approved ${pack.manifest.name}. ${await this.#start(pack).catch(({ message }: Refusal) => message)}`;
  }

  get #loaded(): Plugin[] {
    return this.#plugins.all.filter(({ state }) => state !== 'stopped');
  }

  #meansAll(name: string): boolean {
    return keyOf(name) === 'all' && !this.#plugins.find(name);
  }

  #named(name: string): Plugin {
    const plugin = this.#plugins.find(name);
    if (!plugin) throw this.#unknown(name);
    return plugin;
  }

  #unknown(name: string): Refusal {
    return new Refusal(`There is no plugin named ${JSON.stringify(name.slice(0, 64))}. See "yeow list".`);
  }

  /** Its zip as it is now, or else the one that has taken its place, such as a newer version. */
  async #currentZipOf(name: string): Promise<PluginPackage> {
    const plugin = this.#plugins.find(name);
    if (plugin?.pack.isDraft) return this.#drafts.get(plugin) ?? plugin.pack;
    const file = plugin?.pack.file;
    const own = file !== undefined && (await this.#shelf.exists(file)) ? [await this.#shelf.read(file)] : [];
    const known = this.#plugins.all.map(({ pack }) => pack.file);
    const { packs, damaged } = await this.#shelf.installed(name, known);
    const [pack, ...others] = [...own, ...packs];
    if (!pack) {
      const gone = `${file} is gone, and no other zip holds ${name}. Nothing was changed.`;
      throw damaged.values().next().value ?? (file === undefined ? this.#unknown(name) : new Refusal(gone));
    }
    for (const other of others) this.#log.warn(explainNamesake(other, pack));
    return holding(name, pack);
  }

  #installed(name: string): Promise<Copies> {
    const others = this.#plugins.all.filter((plugin) => keyOf(plugin.name) !== keyOf(name));
    return this.#shelf.installed(
      name,
      others.map(({ pack }) => pack.file),
    );
  }

  async #start(pack: PluginPackage): Promise<string> {
    const { name } = pack.manifest;
    const wasRunning = this.#plugins.find(name)?.isRunning;
    const setback = await this.#plugins.start(pack);
    if (setback) {
      if (wasRunning && setback.state !== 'unapproved') await this.#updates.undo(pack);
      throw new Refusal(this.#explain(pack, setback));
    }
    const { isUp, cause = 'its load hooks are still running' } = this.#plugins.find(name) ?? {};
    return sentence(`${wasRunning ? 'Reloaded' : 'Started'} ${titleOf(pack.manifest)}${isUp ? '' : `, but ${cause}`}`);
  }

  async #unload(plugin: Plugin): Promise<string> {
    if (plugin.state === 'stopped') return `${plugin.name} was not loaded.`;
    const dependents = await this.#plugins.unload(plugin);
    const waiting = dependents.length > 0 ? ` Stopped until it is back: ${dependents.join(', ')}.` : '';
    return `Unloaded ${plugin.name}.${waiting}`;
  }

  #explain({ manifest }: PluginPackage, { state, cause }: Setback): string {
    const plugin = this.#plugins.find(manifest.name);
    const kept = plugin?.isRunning ? ` The previous version, ${titleOf(plugin.pack.manifest)}, is running.` : '';
    const [firstLine = ''] = cause.split('\n', 1);
    const verdict = state === 'unapproved' ? 'must be approved' : 'did not start';
    return `${titleOf(manifest)} ${verdict}: ${sentence(firstLine)}${kept}`;
  }
}

function holding(name: string, pack: PluginPackage): PluginPackage {
  if (keyOf(pack.manifest.name) === keyOf(name)) return pack;
  throw new Refusal(`${pack.file} holds ${pack.manifest.name}, not ${name}. Use "yeow load ${pack.file}" for it.`);
}

function filesOf({ packs, damaged }: Copies): string[] {
  return [...packs.map(({ file }) => file), ...damaged.keys()];
}

function sentence(text: string): string {
  return text.replace(/\.?$/, '.');
}

/** One plugin's trouble does not keep the others from their turn. */
async function each(
  plugins: readonly Plugin[],
  operation: (plugin: Plugin) => Promise<string>,
  none = 'No plugin is loaded.',
): Promise<string> {
  const lines: string[] = [];
  for (const plugin of plugins) lines.push(await operation(plugin).catch(({ message }: Error) => message));
  return lines.join('\n') || none;
}

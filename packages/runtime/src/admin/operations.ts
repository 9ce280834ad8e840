import type { Log } from '@yeow/catalogue';
import type { PluginPackage } from '@yeow/fs-assets';
import { keyOf, titleOf } from '../plugins/names.ts';
import type { Plugin } from '../plugins/plugin.ts';
import { explainNamesake, type Plugins, type Setback } from '../plugins/plugins.ts';
import type { Approvals } from './approvals.ts';
import { Refusal } from './refusal.ts';
import type { Shelf } from './shelf.ts';

/** What an operator can do with plugins. Each resolves to what it did, or rejects with why it could not. */
export class Operations {
  readonly #plugins: Plugins;
  readonly #shelf: Shelf;
  readonly #approvals: Approvals;
  readonly #log: Log;

  constructor(plugins: Plugins, shelf: Shelf, approvals: Approvals, log: Log) {
    this.#plugins = plugins;
    this.#shelf = shelf;
    this.#approvals = approvals;
    this.#log = log;
  }

  /** `source` is a path, a URL, or the name of a plugin in the server's folder. */
  async load(source: string): Promise<string> {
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
    const plugin = this.#named(name);
    const pack = source === undefined ? await this.#currentZipOf(name) : await this.#shelf.read(source);
    if (keyOf(pack.manifest.name) === keyOf(name)) return this.#start(pack);
    throw new Refusal(`${pack.file} holds ${pack.manifest.name}, not ${plugin.name}. Use "yeow load" for it.`);
  }

  async install(source: string): Promise<string> {
    await using cleanUp = new AsyncDisposableStack();
    cleanUp.defer(() => this.#shelf.unstage());
    const staged = await this.#shelf.stage(source);
    const [present] = await this.#installed(staged.manifest.name);
    if (present)
      throw new Refusal(`${titleOf(present.manifest)} is already installed, as ${present.file}. Use "yeow update".`);
    const pack = await this.#shelf.place(staged);
    return `Installed ${pack.file}. ${await this.#start(pack).catch(({ message }: Refusal) => message)}`;
  }

  /** If the new version does not start, the old one stays, on disk too. */
  async update(source: string): Promise<string> {
    await using cleanUp = new AsyncDisposableStack();
    cleanUp.defer(() => this.#shelf.unstage());
    const staged = await this.#shelf.stage(source);
    const { name } = staged.manifest;
    const old = await this.#installed(name);
    if (old.length === 0) throw new Refusal(`${name} is not installed. Use "yeow install".`);

    await using undo = new AsyncDisposableStack();
    const backup = await this.#shelf.backUp(old.map(({ file }) => file));
    undo.defer(backup.restore);
    const pack = await this.#shelf.place(staged);
    undo.defer(() => this.#shelf.remove(pack.file));

    const plugin = this.#plugins.find(name);
    const wasRunning = plugin?.isRunning;
    const setback = plugin && plugin.state !== 'stopped' ? await this.#plugins.start(pack) : undefined;
    if (wasRunning && setback && setback.state !== 'unapproved') throw new Refusal(this.#explain(pack, setback));
    undo.move();
    const outcome = setback ? ` ${this.#explain(pack, setback)}` : '';
    return `Updated ${name} to ${pack.file}. The old zip is in ${backup.folder}.${outcome}`;
  }

  async uninstall(name: string): Promise<string> {
    const plugin = this.#plugins.find(name);
    const zips = await this.#installed(name);
    const manifest = (plugin?.pack ?? zips[0])?.manifest;
    if (!manifest) throw this.#unknown(name);
    await this.#approvals.revoke(name).catch((error: Refusal) => this.#log.error(error.message));
    const unloaded = plugin ? await this.#unload(plugin) : '';

    const data = `plugins/${manifest.name}`;
    const paths = [...zips.map(({ file }) => file), ...((await this.#shelf.exists(data)) ? [data] : [])];
    const moved = paths.length > 0 ? `: moved ${paths.join(', ')} to ${(await this.#shelf.backUp(paths)).folder}` : '';
    if (plugin) this.#plugins.forget(plugin);
    return `${unloaded} Uninstalled ${manifest.name}${moved}.`.trim();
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
    const file = this.#plugins.find(name)?.pack.file;
    const own = file !== undefined && (await this.#shelf.exists(file)) ? [await this.#shelf.read(file)] : [];
    const known = this.#plugins.all.map(({ pack }) => pack.file);
    const [pack, ...others] = [...own, ...(await this.#shelf.installed(name, known))];
    if (!pack)
      throw file === undefined
        ? this.#unknown(name)
        : new Refusal(`${file} is gone, and no other zip holds ${name}. Nothing was changed.`);
    for (const other of others) this.#log.warn(explainNamesake(other, pack));
    return pack;
  }

  #installed(name: string): Promise<PluginPackage[]> {
    const others = this.#plugins.all.filter((plugin) => keyOf(plugin.name) !== keyOf(name));
    return this.#shelf.installed(
      name,
      others.map(({ pack }) => pack.file),
    );
  }

  async #start(pack: PluginPackage): Promise<string> {
    const verb = this.#plugins.find(pack.manifest.name)?.isRunning ? 'Reloaded' : 'Started';
    const setback = await this.#plugins.start(pack);
    if (setback) throw new Refusal(this.#explain(pack, setback));
    return `${verb} ${titleOf(pack.manifest)}.`;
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
    return `${titleOf(manifest)} ${verdict}: ${firstLine.replace(/\.?$/, '.')}${kept}`;
  }
}

/** One plugin's trouble does not keep the others from their turn. */
async function each(plugins: readonly Plugin[], operation: (plugin: Plugin) => Promise<string>): Promise<string> {
  const lines: string[] = [];
  for (const plugin of plugins) lines.push(await operation(plugin).catch(({ message }: Error) => message));
  return lines.join('\n') || 'No plugin is loaded.';
}

import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Parcel, readPlugin } from './read-plugin.ts';
import type { PluginSource } from './server-types.ts';
import type { Stage } from './stage.ts';

/**
 * The plugins that a test has loaded, as zips in the server's folder, where `/yeow` and a restart find them. To be
 * called within a step.
 */
export class Plugins {
  readonly #stage: Stage;
  readonly #serverDir: string;
  /** The zip of each that has ever been given, by its name in lower case. */
  readonly #files = new Map<string, string>();

  constructor(stage: Stage, serverDir: string) {
    this.#stage = stage;
    this.#serverDir = serverDir;
  }

  /** For a server that is yet to start. Gives their names. */
  async install(sources: readonly PluginSource[]): Promise<string[]> {
    const parcels = await Promise.all(sources.map((source) => readPlugin(source, this.#serverDir)));
    const names = parcels.map(({ pack }) => pack.manifest.name);
    const twice = names.find((name, at) => names.findLastIndex((other) => keyOf(other) === keyOf(name)) !== at);
    if (twice !== undefined) throw new Error(`Two of the plugins are named "${twice}". Give each a name of its own.`);
    await Promise.all(parcels.map((parcel) => this.#save(parcel)));
    return names;
  }

  async load(source: PluginSource): Promise<void> {
    const { stepper, engine } = this.#stage;
    const parcel = await readPlugin(source, this.#serverDir);
    const { name } = parcel.pack.manifest;
    let hasStarted = false;
    const loading = engine.runtime.operate(async (operations) => {
      const answer = await operations.runDraft({ ...parcel.pack, file: this.#fileOf(name) });
      hasStarted = true;
      return answer;
    });
    const answer = await stepper.during(loading);
    // The version before it may be running.
    if (!hasStarted) throw new Error(answer);
    this.expectRunning(name);
    await this.#save(parcel);
  }

  async unload(name: string): Promise<void> {
    const { stepper, engine } = this.#stage;
    const plugin = engine.runtime.plugins.find((each) => keyOf(each.name) === keyOf(name));
    if (!plugin || plugin.state === 'stopped') throw new Error(`No plugin named "${name}" is loaded.`);
    await stepper.during(engine.runtime.operate((operations) => operations.unload(name)));
    await rm(join(this.#serverDir, this.#fileOf(name)), { force: true });
  }

  expectRunning(name: string): void {
    const { state, cause } = this.#stage.engine.runtime.plugins.find((plugin) => plugin.name === name) ?? {};
    if (state !== 'running') throw new Error(`${name} did not start: ${cause}`);
  }

  #save({ pack, saveAs }: Parcel): Promise<void> {
    return saveAs(join(this.#serverDir, this.#fileOf(pack.manifest.name)));
  }

  /** A server goes by the order of the files' names. */
  #fileOf(name: string): string {
    const number = String(this.#files.size + 1).padStart(2, '0');
    const file = this.#files.get(keyOf(name)) ?? `plugins/Yeow/${number}-${name}.yeow.zip`;
    this.#files.set(keyOf(name), file);
    return file;
  }
}

const keyOf = (name: string): string => name.toLowerCase();

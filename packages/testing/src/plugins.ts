import { mkdtempDisposable, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buildInMemory } from '@yeow/build';
import { type PluginPackage, readPluginPackage } from '@yeow/fs-assets';
import { pathOf, writeFiles } from './files.ts';
import type { PluginSource } from './server-types.ts';
import type { Stage } from './stage.ts';

/** The plugins that a test has loaded. To be called within a step. */
export class Plugins {
  readonly #stage: Stage;
  /** By name in lower case. */
  readonly #loaded = new Map<string, PluginPackage>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get loaded(): PluginPackage[] {
    return [...this.#loaded.values()];
  }

  async load(pack: PluginPackage): Promise<void> {
    const { stepper, engine } = this.#stage;
    let hasStarted = false;
    const loading = engine.runtime.operate(async (operations) => {
      const answer = await operations.runDraft(pack);
      hasStarted = true;
      return answer;
    });
    const answer = await stepper.during(loading);
    // The version before it may be running.
    if (!hasStarted) throw new Error(answer);
    this.expectRunning(pack);
  }

  async unload(name: string): Promise<void> {
    const { stepper, engine } = this.#stage;
    if (!this.#loaded.delete(name.toLowerCase())) throw new Error(`No plugin named "${name}" is loaded.`);
    await stepper.during(engine.runtime.operate((operations) => operations.unload(name)));
  }

  expectRunning(pack: PluginPackage): void {
    const { name } = pack.manifest;
    const { state, cause } = this.#stage.engine.runtime.plugins.find((plugin) => plugin.name === name) ?? {};
    if (state !== 'running') throw new Error(`${name} did not start: ${cause}`);
    this.#loaded.set(name.toLowerCase(), pack);
  }
}

/** An inline plugin is built in a folder under `scratchDir`. */
export async function readPlugin(source: PluginSource, scratchDir: string): Promise<PluginPackage> {
  if (typeof source === 'string' || source instanceof URL) {
    const path = pathOf(source);
    const isZip = (await stat(path).catch(() => undefined))?.isFile() ?? /\.zip$/i.test(path);
    return isZip ? readPluginPackage(dirname(path), basename(path)) : (await buildInMemory(path)).pack;
  }
  const { code, ...manifest } = source;
  await using project = await mkdtempDisposable(join(scratchDir, 'inline-'));
  await writeFiles(project.path, {
    'yeow.json': JSON.stringify({ version: '1.0.0', ...manifest }),
    'src/index.ts': code,
  });
  return (await buildInMemory(project.path)).pack;
}

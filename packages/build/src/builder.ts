import { join, resolve } from 'node:path';
import { assemblePackage, PackageError, type PackageParts, type PluginPackage } from '@yeow/fs-assets';
import { readAssets } from './assets.ts';
import type { Bundle } from './bundle.ts';
import { Bundlers } from './bundlers.ts';
import { type BuildInputs, Inputs } from './inputs.ts';
import { pinNative } from './native.ts';
import { mergePermissions, reviewPermissions } from './permissions.ts';
import { type Project, readProject } from './project.ts';
import { forDebuggers, withInlineMap, withNames } from './source-map.ts';

export interface BuilderOptions {
  /** Ends the plugin's code, and each worker's, with a source map that names the real files, by `file:` URLs. */
  readonly forDebugger?: boolean;
}

export interface Build {
  /** Its `file` is the name that its zip would have. */
  readonly pack: PluginPackage;
  readonly parts: PackageParts;
  /** With what the dependencies ask for. */
  readonly warnings: readonly string[];
  /** Further warnings, of permissions that are used and not declared. It parses the bundles, so a reload should not wait. */
  review(): Promise<string[]>;
}

/** Builds a plugin project in memory, again and again. Only the first build parses every file. */
export class PluginBuilder implements AsyncDisposable {
  readonly #dir: string;
  readonly #options: BuilderOptions;
  readonly #gathered = new Inputs();
  #inputs: BuildInputs = { files: [], folders: [] };
  #bundlers: Bundlers | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(dir: string, options: BuilderOptions = {}) {
    this.#dir = resolve(dir);
    this.#options = options;
  }

  /** What the last build depended on, even if it failed. */
  get inputs(): BuildInputs {
    return this.#inputs;
  }

  /** Reads the project afresh, after any build that is under way. A `PackageError` is the author's to fix. */
  build(): Promise<Build> {
    const turn = this.#lastTurn.then(() => this.#buildNow());
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#lastTurn;
    await this.#bundlers?.[Symbol.asyncDispose]();
  }

  async #buildNow(): Promise<Build> {
    let project: Project | undefined;
    try {
      project = await readProject(this.#dir);
      if (this.#bundlers?.contributors.project.dir !== project.dir) {
        await this.#bundlers?.[Symbol.asyncDispose]();
        this.#bundlers = new Bundlers(project, this.#gathered);
      }
      return await this.#assemble(project, this.#bundlers);
    } finally {
      for (const dir of this.#bundlers?.contributors.folders ?? [this.#dir]) this.#gathered.addPackage(dir);
      // What is missing may be an entry file.
      if (!project) this.#gathered.addFolder(join(this.#dir, 'src'));
      this.#inputs = this.#gathered.take();
    }
  }

  async #assemble(project: Project, bundlers: Bundlers): Promise<Build> {
    const { main, workers } = await bundlers.bundle(project);
    const { contributors } = bundlers;
    const { all } = contributors;
    const nameOf = (file: string): string => contributors.nameOf(file);
    const portableMap = ({ map }: Bundle): string => JSON.stringify(withNames(map, nameOf));
    const debugMap = ({ map }: Bundle): string => JSON.stringify(forDebuggers(map, nameOf));
    const { forDebugger } = this.#options;

    const bundles = [main, ...workers.values()];
    const warnings = bundles.flatMap((made) => made.warnings);
    if (bundles.some(({ importsLegacyApi }) => importsLegacyApi)) {
      const { refuseBlocking } = await import('./legacy/blocking.ts');
      warnings.push(...refuseBlocking(bundles, contributors));
    }

    const assets = readAssets(all);
    for (const [{ name, asset }, made] of workers) {
      const entry = `${project.assetsFolder}/${asset}`;
      // Yeow 0.5 lets the bundle win.
      if (assets.has(entry) && !project.isLegacy) {
        throw new PackageError(`${project.dir}: the worker "${name}" would replace assets/${asset}. Rename one.`);
      }
      // A worker is started from its code alone, so that is where its map has to be.
      assets.set(entry, Buffer.from(withInlineMap(made.code, forDebugger ? debugMap(made) : portableMap(made))));
    }

    const manifest = { ...project.written, computedPermissions: mergePermissions(all), native: pinNative(all, assets) };
    const parts: PackageParts = {
      manifest: `${JSON.stringify(manifest, null, 2)}\n`,
      code: forDebugger ? withInlineMap(main.code, debugMap(main)) : main.code,
      sourceMap: portableMap(main),
      assets,
    };
    return {
      pack: { ...assemblePackage(parts, project.dir), file: project.zipName },
      parts,
      warnings: [...new Set(warnings), ...reviewPermissions(all)],
      async review() {
        const { findUndeclared } = await import('./undeclared.ts');
        return findUndeclared(bundles, project, manifest.computedPermissions);
      },
    };
  }
}

/** One build in memory. */
export async function buildInMemory(dir: string, options?: BuilderOptions): Promise<Build> {
  await using builder = new PluginBuilder(dir, options);
  return await builder.build();
}

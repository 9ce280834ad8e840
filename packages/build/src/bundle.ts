import { join, resolve } from 'node:path';
import { PackageError } from '@yeow/fs-assets';
import { type BuildContext, type BuildFailure, type BuildOptions, build, context, type Plugin } from 'esbuild';
import type { Contributors } from './contributors.ts';
import { GENERATED, yeowImports } from './imports.ts';
import type { Inputs } from './inputs.ts';
import { legacyImports, STAND_IN } from './legacy/imports.ts';
import { describeErrors, describeWarning } from './messages.ts';
import type { Project } from './project.ts';
import { type SourceMap, withRealSources } from './source-map.ts';

export interface Bundle {
  readonly code: string;
  readonly map: SourceMap;
  readonly warnings: readonly string[];
  /** Whether `@yeow/api` stands in for `yeow-api` in it. */
  readonly importsLegacyApi: boolean;
}

/** Heads the name of a module that a package's `browser` field turns off. */
const DISABLED = '(disabled):';

/** A project builds before `npm install`, and nothing in that file changes what its code does. */
const BASE_NOT_INSTALLED = 'Cannot find base config file "@yeow/api/tsconfig.plugin.json"';

const PLATFORMS = {
  // Selects the builds of npm packages that do without Node's modules.
  sandbox: { platform: 'browser' },
  node: { platform: 'node', define: { 'import.meta': '__yeowImportMeta' } },
} satisfies Record<string, BuildOptions>;

export type Platform = keyof typeof PLATFORMS;

const OPTIONS = {
  outfile: 'main.js',
  bundle: true,
  write: false,
  metafile: true,
  sourcemap: 'external',
  sourcesContent: false,
  format: 'iife',
  target: 'esnext',
  // The one part of ESNext that V8 does not run.
  supported: { decorators: false },
  // The sources are modules, which are strict whatever the project's tsconfig says.
  banner: { js: '"use strict";' },
  charset: 'utf8',
  logLevel: 'silent',
} satisfies BuildOptions;

/** Bundles a source file, with all it imports, into one classic script. A second bundle parses only what has changed. */
export class Bundler implements AsyncDisposable {
  readonly #contributors: Contributors<Project>;
  readonly #inputs: Inputs;
  readonly #options: typeof OPTIONS & { plugins: Plugin[] };
  readonly #context: Promise<BuildContext<typeof OPTIONS>>;

  constructor(entryFile: string, platform: Platform, contributors: Contributors<Project>, inputs: Inputs) {
    this.#contributors = contributors;
    this.#inputs = inputs;
    const where = { absWorkingDir: contributors.project.dir, entryPoints: [entryFile] };
    const plugins = [legacyImports(contributors), yeowImports(contributors)];
    this.#options = { ...OPTIONS, ...PLATFORMS[platform], ...where, plugins };
    this.#context = context(this.#options);
  }

  async bundle(): Promise<Bundle> {
    const contributors = this.#contributors;
    const { dir } = contributors.project;
    const { outputFiles, metafile, warnings } = await this.#context
      .then((bundler) => bundler.rebuild())
      .catch((failure: Partial<BuildFailure>) => this.#fail(failure));

    const isGenerated = (input = ''): boolean => input.startsWith(`${GENERATED}:`);
    const inputs = Object.keys(metafile.inputs);
    const files = inputs.filter((input) => !isGenerated(input));
    this.#meet(files.filter((file) => !file.startsWith(DISABLED)).map((file) => resolve(dir, file)));

    const textOf = (file: string): string => outputFiles.find(({ path }) => path === join(dir, file))?.text ?? '';
    return {
      code: renameInCode(textOf('main.js'), new Set(files), contributors),
      map: withRealSources(JSON.parse(textOf('main.js.map')), dir),
      warnings: warnings
        .filter(({ location, text }) => !isGenerated(location?.file) && text !== BASE_NOT_INSTALLED)
        .map((each) => describeWarning(each, dir)),
      importsLegacyApi: inputs.some((input) => isGenerated(input) && input.endsWith(STAND_IN)),
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // A context that could not be made has nothing to free, and `bundle` has told why.
    await (await this.#context.catch(() => undefined))?.dispose();
  }

  #meet(files: readonly string[]): void {
    for (const file of files) this.#inputs.addFile(file);
    for (const file of files) this.#contributors.ownerOf(file);
  }

  /** esbuild lists its inputs only on success. A hook on each file would slow every rebuild, so a second pass has it. */
  async #fail(failure: Partial<BuildFailure>): Promise<never> {
    const { errors } = failure;
    if (!errors) throw failure;
    const files: string[] = [];
    const recorder: Plugin = {
      name: 'yeow-inputs',
      setup: (bundler) => bundler.onLoad({ filter: /^/, namespace: 'file' }, ({ path }) => void files.push(path)),
    };
    await build({ ...this.#options, plugins: [recorder, ...this.#options.plugins] }).catch(() => {});
    for (const error of errors) this.#inputs.addCauseOf(error, this.#contributors.project.dir);
    this.#meet(files);
    const thrown = errors.find(({ detail }) => detail instanceof PackageError)?.detail;
    throw thrown ?? new PackageError(describeErrors(errors, this.#contributors));
  }
}

/**
 * esbuild heads each module with its path from the project, as a comment and as the name of its wrapper. That path
 * depends on where things are installed. Such lines hold none of the module's code, so the source map stays right.
 */
function renameInCode(code: string, files: ReadonlySet<string>, contributors: Contributors): string {
  return code.replace(/(?<=^ {2}\/\/ ).+$|(?<=^ {4}(?:async )?").+(?="\(.*\) \{$)/gm, (input) => {
    if (!files.has(input)) return input;
    const disabled = input.startsWith(DISABLED) ? DISABLED : '';
    const path = input.slice(disabled.length);
    return disabled + JSON.stringify(contributors.nameOf(resolve(contributors.project.dir, path))).slice(1, -1);
  });
}

import { join, resolve } from 'node:path';
import { PackageError } from '@yeow/fs-assets';
import { type BuildContext, type BuildFailure, type BuildOptions, context } from 'esbuild';
import type { Contributors } from './contributors.ts';
import { GENERATED, yeowImports } from './imports.ts';
import type { Inputs } from './inputs.ts';
import { describeMessage } from './messages.ts';
import { type SourceMap, withRealSources } from './source-map.ts';

export interface Bundle {
  readonly code: string;
  readonly map: SourceMap;
  readonly warnings: readonly string[];
}

const PLATFORMS = {
  // Selects the builds of npm packages that do without Node's modules.
  sandbox: { platform: 'browser' },
  node: { platform: 'node', define: { 'import.meta': '__yeowImportMeta' } },
} satisfies Record<string, BuildOptions>;

export type Platform = keyof typeof PLATFORMS;

/** Bundles a source file, with all it imports, into one classic script. A second bundle parses only what has changed. */
export class Bundler implements AsyncDisposable {
  readonly #contributors: Contributors;
  readonly #context: Promise<BuildContext<{ write: false; metafile: true }>>;

  constructor(entryFile: string, platform: Platform, contributors: Contributors, inputs: Inputs) {
    this.#contributors = contributors;
    this.#context = context({
      ...PLATFORMS[platform],
      absWorkingDir: contributors.project.dir,
      entryPoints: [entryFile],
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
      plugins: [inputs.recorder(), yeowImports(contributors)],
    });
  }

  async bundle(): Promise<Bundle> {
    const contributors = this.#contributors;
    const { dir } = contributors.project;
    const { outputFiles, metafile, warnings } = await this.#context
      .then((bundler) => bundler.rebuild())
      .catch((error: Partial<BuildFailure>) => {
        if (!error.errors) throw error;
        const thrown = error.errors.find(({ detail }) => detail instanceof PackageError)?.detail;
        throw thrown ?? new PackageError(error.errors.map((each) => describeMessage(each, 'error', dir)).join('\n'));
      });

    const textOf = (file: string): string => outputFiles.find(({ path }) => path === join(dir, file))?.text ?? '';
    return {
      code: renameInCode(textOf('main.js'), Object.keys(metafile.inputs), contributors),
      map: withRealSources(JSON.parse(textOf('main.js.map')), dir),
      warnings: warnings
        .filter(({ location }) => !location?.file.startsWith(`${GENERATED}:`))
        .map((message) => describeMessage(message, 'warning', dir)),
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // A context that could not be made has nothing to free, and `bundle` has told why.
    await (await this.#context.catch(() => undefined))?.dispose();
  }
}

/**
 * esbuild heads each module with its path from the project, as a comment and as the name of its wrapper. That path
 * depends on where things are installed. Such lines hold none of the module's code, so the source map stays right.
 */
function renameInCode(code: string, inputs: readonly string[], contributors: Contributors): string {
  const files = new Set(inputs.filter((input) => !input.startsWith(`${GENERATED}:`)));
  return code.replace(/(?<=^ {2}\/\/ ).+$|(?<=^ {4}(?:async )?").+(?="\(.*\) \{$)/gm, (input) => {
    if (!files.has(input)) return input;
    const [, disabled = '', path = ''] = /^(\(disabled\):)?(.*)/.exec(input) ?? [];
    return disabled + JSON.stringify(contributors.nameOf(resolve(contributors.project.dir, path))).slice(1, -1);
  });
}

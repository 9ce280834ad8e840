import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { PackageError } from '@yeow/fs-assets';
import { type BuildFailure, type BuildOptions, build } from 'esbuild';
import type { Contributors } from './contributors.ts';
import { GENERATED, yeowImports } from './imports.ts';
import { describeMessage } from './messages.ts';

export interface Bundle {
  readonly code: string;
  readonly sourceMap: string;
  readonly warnings: readonly string[];
}

const PLATFORMS = {
  // Selects the builds of npm packages that do without Node's modules.
  sandbox: { platform: 'browser' },
  node: { platform: 'node', define: { 'import.meta': '__yeowImportMeta' } },
} satisfies Record<string, BuildOptions>;

export type Platform = keyof typeof PLATFORMS;

/** Bundles a source file, with all it imports, into one classic script. */
export async function bundle(entryFile: string, platform: Platform, contributors: Contributors): Promise<Bundle> {
  const { dir } = contributors.project;
  const { outputFiles, metafile, warnings } = await build({
    ...PLATFORMS[platform],
    absWorkingDir: dir,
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
    plugins: [yeowImports(contributors)],
  }).catch((error: Partial<BuildFailure>) => {
    if (!error.errors) throw error;
    const thrown = error.errors.find(({ detail }) => detail instanceof PackageError)?.detail;
    throw thrown ?? new PackageError(error.errors.map((message) => describeMessage(message, 'error', dir)).join('\n'));
  });

  const textOf = (file: string): string => outputFiles.find(({ path }) => path === join(dir, file))?.text ?? '';
  return {
    code: renameInCode(textOf('main.js'), Object.keys(metafile.inputs), contributors),
    sourceMap: renameInMap(textOf('main.js.map'), contributors),
    warnings: warnings
      .filter(({ location }) => !location?.file.startsWith(`${GENERATED}:`))
      .map((message) => describeMessage(message, 'warning', dir)),
  };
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

function renameInMap(text: string, contributors: Contributors): string {
  const map: { sources: string[] } = JSON.parse(text);
  const base = pathToFileURL(join(contributors.project.dir, 'main.js'));
  const sources = map.sources.map((source) => {
    if (source.startsWith(`${GENERATED}:`)) return '@yeow/api';
    const url = URL.parse(source, base.href);
    return url?.protocol === 'file:' && url.host === base.host ? contributors.nameOf(fileURLToPath(url)) : source;
  });
  return JSON.stringify({ ...map, sources });
}

import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { PackageError } from '@yeow/fs-assets';
import { type BuildFailure, build, type Message, type Plugin } from 'esbuild';

/** Bundles a plugin's source, with all it imports, into one classic script. */
export async function bundle(projectDir: string, entryFile: string): Promise<{ code: string; warnings: string[] }> {
  const describeAll = (severity: string, messages: Message[]): string[] =>
    messages.map((message) => `${locate(message, projectDir)}: ${severity}: ${explain(message)}`);
  try {
    const { outputFiles, warnings } = await build({
      absWorkingDir: projectDir,
      entryPoints: [entryFile],
      bundle: true,
      write: false,
      format: 'iife',
      // Selects the builds of npm packages that do without Node's modules.
      platform: 'browser',
      target: 'esnext',
      // The one part of ESNext that V8 does not run.
      supported: { decorators: false },
      // The sources are modules, which are strict whatever the project's tsconfig says.
      banner: { js: '"use strict";' },
      charset: 'utf8',
      logLevel: 'silent',
      plugins: [pluginImports],
    });
    return { code: outputFiles.map(({ text }) => text).join(''), warnings: describeAll('warning', warnings) };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    throw new PackageError(describeAll('error', errors).join('\n'));
  }
}

const pluginImports: Plugin = {
  name: 'yeow',
  setup(bundler) {
    // The project's own copy of the API wins; without one, it gets the copy that came with this command.
    bundler.onResolve({ filter: /^@yeow\/api$/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === 'nested') return undefined;
      const own = await bundler.resolve(path, { kind, resolveDir, pluginData: 'nested' });
      if (own.errors.length === 0) return own;
      return bundler.resolve(path, { kind, resolveDir: import.meta.dirname, pluginData: 'nested' });
    });
    // esbuild would leave these in the bundle, to fail on the server.
    bundler.onResolve({ filter: /^(https?:)?\/\// }, ({ path }) => ({
      errors: [{ text: `"${path}" is a URL, which cannot be bundled. Install the package with npm.` }],
    }));
  },
};

function locate({ location }: Message, projectDir: string): string {
  if (!location) return projectDir;
  // esbuild counts bytes from 0; editors count characters from 1.
  const column = Buffer.from(location.lineText).toString('utf8', 0, location.column).length + 1;
  return `${resolve(projectDir, location.file)}:${location.line}:${column}`;
}

/** Rewords the messages that esbuild gives in terms of its own options. */
function explain({ text }: Message): string {
  if (text.startsWith('Top-level await')) {
    return 'a plugin cannot use top-level await. Move it into an async function, such as a load hook.';
  }
  const absent = /^No matching export in ".*api\/src\/index\.ts" for import (".+")$/.exec(text)?.[1];
  if (absent) return `@yeow/api has no ${absent} in this version. Check the spelling, and docs/plugins.md.`;
  const missing = /^Could not resolve "(.+)"$/.exec(text)?.[1];
  if (missing === undefined) return text;
  if (missing === 'yeow-api') return 'cannot find "yeow-api". Import from "@yeow/api" instead.';
  if (isBuiltin(missing)) return `"${missing}" is a Node built-in, which plugins do not have. Use @yeow/api instead.`;
  return `cannot find "${missing}". ${missing.startsWith('.') ? 'Check the path.' : 'Install it in the project with npm.'}`;
}

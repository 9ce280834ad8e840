import { createRequire } from 'node:module';
import { basename, extname, join } from 'node:path';
import type { OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import type { Contributors } from './contributors.ts';

/** The namespace of the modules that are written here, one of each kind for each package. */
export const GENERATED = 'yeow';

/** The sources in a checkout, and the packed package in an installed Yeow. It is found by its own `exports`. */
const OWN_API = createRequire(new URL('../../api/', import.meta.url)).resolve('@yeow/api');
const ASSETS_PATH = JSON.stringify(join(OWN_API, `../assets-path${extname(OWN_API)}`));

/** Resolves `@yeow/api` and `yeow-dev`, each with the `getAssetsPath` of the package that imports it. */
export function yeowImports(contributors: Contributors): Plugin {
  return {
    name: 'yeow',
    setup(bundler) {
      const generate = (path: string, contents: string): OnResolveResult => {
        return { path, namespace: GENERATED, sideEffects: false, pluginData: contents };
      };

      bundler.onResolve({ filter: /^yeow-dev$/ }, ({ importer, namespace }) => {
        const isGenerated = namespace === GENERATED;
        const folder = isGenerated ? importer.replace('/api', '') : contributors.enlist(importer).assetsFolder;
        return generate(
          `${folder}/dev`,
          `import { assetsPathIn } from ${ASSETS_PATH};
           export const getAssetsPath = /* @__PURE__ */ assetsPathIn('${folder}');`,
        );
      });

      bundler.onResolve({ filter: /^@yeow\/api$/ }, async (request) => {
        if (request.pluginData === 'nested') return undefined;
        const api = JSON.stringify(await findApi(bundler, request));
        return generate(
          `${contributors.enlist(request.importer).assetsFolder}/api`,
          `import * as api from ${api};
           import { getAssetsPath } from 'yeow-dev';
           export * from ${api};
           const Yeow = /* @__PURE__ */ Object.assign({}, api.Yeow, { getAssetsPath });
           export { getAssetsPath, Yeow, Yeow as default };`,
        );
      });

      // esbuild would leave these in the bundle, to fail on the server.
      bundler.onResolve({ filter: /^(https?:)?\/\// }, ({ path }) => ({
        errors: [{ text: `"${path}" is a URL, which cannot be bundled. Install the package with npm.` }],
      }));

      bundler.onLoad({ filter: /^/, namespace: GENERATED }, ({ pluginData }) => ({
        contents: pluginData,
        resolveDir: contributors.project.dir,
      }));

      bundler.onLoad({ filter: /\.node$/, namespace: 'file' }, ({ path }) => {
        // Most add-ons are optional, and their library goes on without them.
        const text = `${basename(path)} is a native add-on, which a plugin cannot load. Requiring it throws.`;
        return { contents: `throw new Error(${JSON.stringify(text)});`, warnings: [{ text }] };
      });
    },
  };
}

/** The importer's own copy of the API wins; without one, it gets the copy that came with this command. */
async function findApi(bundler: PluginBuild, { path, kind, resolveDir }: OnResolveArgs): Promise<string> {
  const own = await bundler.resolve(path, { kind, resolveDir, pluginData: 'nested' });
  return own.errors.length === 0 ? own.path : OWN_API;
}

import type { Plugin } from 'esbuild';
import type { Contributors } from '../contributors.ts';
import { GENERATED } from '../imports.ts';
import type { Project } from '../project.ts';
import { adapt } from './adapt.ts';
import { DIFFERENCES, REFUSAL } from './surface.ts';

/** How the path of each generated `yeow-api` ends. */
export const STAND_IN = '/yeow-api';
/** Followed by a file, this imports `@yeow/api` as that file would. */
const API_OF = 'yeow-api-of:';

const refusal = `${REFUSAL} Await a method instead, as docs/porting.md shows.`;
const CLASSES = Object.keys(DIFFERENCES).join(', ');

/** Resolves `yeow-api` to `@yeow/api`. A project with a `yeow.json` that has the real one installed gets that. */
export function legacyImports(contributors: Contributors<Project>): Plugin {
  return {
    name: 'yeow-legacy',
    setup(bundler) {
      bundler.onResolve({ filter: /^yeow-api$/ }, async ({ path, importer, kind, resolveDir, pluginData }) => {
        if (pluginData === 'nested') return undefined;
        if (!contributors.project.isLegacy) {
          const installed = await bundler.resolve(path, { kind, resolveDir, pluginData: 'nested' });
          if (installed.errors.length === 0) return undefined;
        }
        const api = JSON.stringify(API_OF + importer);
        return {
          path: contributors.enlist(importer).assetsFolder + STAND_IN,
          namespace: GENERATED,
          pluginData: `import { ${CLASSES} } from ${api};
            export * from ${api};
            export { default } from ${api};
            (${adapt})({ ${CLASSES} }, ${JSON.stringify(DIFFERENCES)}, ${JSON.stringify(refusal)});`,
        };
      });

      bundler.onResolve({ filter: new RegExp(`^${API_OF}`) }, ({ path, kind, resolveDir }) =>
        bundler.resolve('@yeow/api', { importer: path.slice(API_OF.length), kind, resolveDir }),
      );
    },
  };
}

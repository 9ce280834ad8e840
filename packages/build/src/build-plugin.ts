import { resolve } from 'node:path';
import { PackageError } from '@yeow/fs-assets';
import { readAssets } from './assets.ts';
import { type Bundle, bundle, type Platform } from './bundle.ts';
import { Contributors } from './contributors.ts';
import { pinNative } from './native.ts';
import { mergePermissions, reviewPermissions } from './permissions.ts';
import { type Project, readProject } from './project.ts';
import { publish } from './publish.ts';

interface Bundles {
  readonly main: Bundle;
  readonly workers: ReadonlyMap<string, Bundle>;
}

/**
 * Builds a plugin project into `outDir` and returns the zip's path. A `PackageError` is the author's to fix. `warn`
 * gets the warnings, and what the dependencies ask for.
 */
export async function buildPlugin(
  dir: string,
  outDir: string,
  warn: (message: string) => void = console.warn,
): Promise<string> {
  const project = await readProject(resolve(dir));
  const contributors = new Contributors(project);
  const { main, workers } = await bundleForItsPlatform(project, contributors);
  const { all } = contributors;
  const warnings = [main, ...workers.values()].flatMap((made) => made.warnings);
  for (const message of [...new Set(warnings), ...reviewPermissions(all)]) warn(message);

  const assets = readAssets(all);
  for (const [name, made] of workers) {
    const entry = `${project.assetsFolder}/workers/${name}.js`;
    if (assets.has(entry)) {
      throw new PackageError(
        `${project.dir}: the worker "${name}" would replace assets/workers/${name}.js. Rename one.`,
      );
    }
    assets.set(entry, withInlineMap(made));
  }

  const manifest = { ...project.written, computedPermissions: mergePermissions(all), native: pinNative(all, assets) };
  const entries = {
    'yeow.json': `${JSON.stringify(manifest, null, 2)}\n`,
    '.yeow/main.js': main.code,
    '.yeow/main.js.map': main.sourceMap,
    ...Object.fromEntries(assets),
  };
  const zip = resolve(outDir, project.zipName);
  await publish(zip, entries, project.dir);
  return zip;
}

/** It may be a dependency that asks for `node`, and that is known only once the bundler has reached it. */
async function bundleForItsPlatform(project: Project, contributors: Contributors): Promise<Bundles> {
  const hasNode = (): boolean => mergePermissions(contributors.all).includes('node');
  if (!hasNode()) {
    const attempt = bundleAll(project, 'sandbox', contributors);
    await attempt.catch(() => {});
    if (!hasNode()) return attempt;
  }
  return bundleAll(project, 'node', contributors);
}

async function bundleAll(project: Project, platform: Platform, contributors: Contributors): Promise<Bundles> {
  const start = (file: string): Promise<Bundle> => bundle(file, platform, contributors);
  const main = start(project.entryFile);
  const workers = [...project.workers].map(async ([name, file]) => [name, await start(file)] as const);
  // Even after a failure, so that every dependency has been met.
  await Promise.allSettled([main, ...workers]);
  return { main: await main, workers: new Map(await Promise.all(workers)) };
}

/** A worker is started from its code alone, so that is where its map has to be. */
function withInlineMap({ code, sourceMap }: Bundle): Buffer {
  const url = `data:application/json;base64,${Buffer.from(sourceMap).toString('base64')}`;
  return Buffer.from(`${code}//# sourceMappingURL=${url}\n`);
}

import { crc32 } from 'node:zlib';
import { type AssetArchive, type AssetRow, entryName } from './files/assets.ts';
import { parseManifest } from './manifest.ts';
import { PackageError } from './package-error.ts';
import { entryLimitsMiB, overLimit, type PluginPackage } from './read-package.ts';
import { sharedMemory } from './zip.ts';

/** What a plugin's zip holds. */
export interface PackageParts {
  /** The text of `yeow.json`. */
  readonly manifest: string;
  readonly code: string;
  readonly sourceMap: string;
  /** By their whole names, such as `assets/0a1b2c3d/config.yml`. */
  readonly assets: ReadonlyMap<string, Buffer>;
}

export function entriesOf({ manifest, code, sourceMap, assets }: PackageParts): Record<string, string | Buffer> {
  return {
    'yeow.json': manifest,
    '.yeow/main.js': code,
    '.yeow/main.js.map': sourceMap,
    ...Object.fromEntries(assets),
  };
}

/** The package that reading a zip of these parts would give, without the zip. `file` names it in messages. */
export function assemblePackage({ manifest, code, sourceMap, assets }: PackageParts, file: string): PluginPackage {
  for (const [name, text] of [['yeow.json', manifest] as const, ['.yeow/main.js', code] as const]) {
    if (Buffer.byteLength(text) > entryLimitsMiB[name] * 2 ** 20) throw new PackageError(`${file}: ${overLimit(name)}`);
  }
  const plugin: PluginPackage = { file, manifest: parseManifest(manifest, file), code, sourceMap };
  if (assets.size > 0) plugin.assets = archiveOf(assets);
  return plugin;
}

/** An archive is read through its index alone, so the files' bytes end to end will do. */
function archiveOf(assets: PackageParts['assets']): AssetArchive {
  const zip = sharedMemory(assets.values().reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  const rows = [...assets].map(([name, bytes]): AssetRow => {
    const start = end;
    end += bytes.copy(Buffer.from(zip), start);
    return [entryName(name), start, end, false, bytes.length, crc32(bytes)];
  });
  return { zip, index: JSON.stringify(rows) };
}

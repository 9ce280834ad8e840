import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PackageError, zipLimits } from '@yeow/fs-assets';
import { type Contributor, isWithin } from './contributors.ts';

/** What file managers leave behind, which would make a build differ from one machine to the next. */
const LITTER = /^(\.DS_Store|\._.*|__MACOSX|Thumbs\.db|desktop\.ini)$/i;

/** The contents of every contributor's `assets/`, by their names in the zip. The project comes first. */
export function readAssets(contributors: readonly Contributor[]): Map<string, Buffer> {
  const entries = new Map<string, Buffer>();
  let totalBytes = 0;
  for (const owner of contributors) {
    const root = join(owner.dir, 'assets');
    if (!lstatSync(root, { throwIfNoEntry: false })) continue;
    // Else a dependency could have any of the author's files published with the plugin.
    const confinedTo = owner === contributors[0] ? undefined : owner.dir;
    for (const { name, path, size } of walk(root, owner.assetsFolder, confinedTo, [])) {
      // The finished zip is checked too, but these would fill the memory first.
      totalBytes += size;
      if (totalBytes > zipLimits.unpackedMiB * 2 ** 20 || entries.size >= zipLimits.entries) {
        const limit = `${zipLimits.unpackedMiB} MiB in ${zipLimits.entries} files`;
        throw new PackageError(`${path}: this takes the assets over the limit of ${limit}. Leave some out.`);
      }
      const bytes = explained(path, () => readFileSync(path));
      if (entries.get(name)?.equals(bytes) === false) {
        throw new PackageError(`${path}: another copy of ${owner.label} has other contents. Give it its own version.`);
      }
      entries.set(name, bytes);
    }
  }
  return entries;
}

/** Follows symbolic links. `above` holds the real paths of the folders that led here. */
function* walk(
  path: string,
  name: string,
  confinedTo: string | undefined,
  above: readonly string[],
): Generator<{ name: string; path: string; size: number }> {
  const refuse = (problem: string): PackageError => new PackageError(`${path}: ${problem}`);
  const real = explained(path, () => realpathSync(path));
  if (confinedTo && !isWithin(confinedTo, real)) throw refuse('this link leads out of its package. Put a copy there.');
  if (above.includes(real)) throw refuse('this link leads to a folder that holds it. Remove it.');
  if (name.includes('\\')) throw refuse('a name in a zip cannot have a backslash. Rename it.');

  const stats = statSync(real);
  if (stats.isDirectory()) {
    for (const child of explained(path, () => readdirSync(path))) {
      if (!LITTER.test(child)) yield* walk(join(path, child), `${name}/${child}`, confinedTo, [...above, real]);
    }
  } else if (above.length === 0) throw refuse('this is not a folder. Put assets in a folder of this name.');
  else if (stats.isFile()) yield { name, path, size: stats.size };
  else throw refuse('this is not a plain file. Move it out of the assets.');
}

function explained<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'it is a link to nothing, or its name is not UTF-8' : code;
    throw new PackageError(`${path}: cannot read this asset (${cause}). Correct it, or move it out of the assets.`);
  }
}

import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const ENDINGS = ['.js', '.ts', '.mjs', '.mts', '.json'];

/**
 * Finds the file that a path means to its author, who may leave out the extension, write `.js` for `.ts`, or work on a
 * disk that ignores letter case. It remembers each folder that it has listed, so use one for one job.
 */
export class FileFinder {
  readonly #listings = new Map<string, Promise<Map<string, string[]>>>();

  async find(path: string): Promise<string | undefined> {
    const candidates = [
      path,
      path.replace(/\.([cm]?)js$/i, '.$1ts'),
      ...ENDINGS.map((ending) => path + ending),
      ...ENDINGS.map((ending) => join(path, `index${ending}`)),
    ];
    for (const candidate of new Set(candidates)) {
      const found = await this.spell(candidate);
      if (found && (await kindOf(found)) === 'file') return found;
    }
    return undefined;
  }

  /** The path as it is spelled on disk. */
  async spell(path: string): Promise<string | undefined> {
    const [parent, name] = [dirname(path), basename(path)];
    const folder = (await this.#list(parent)).size > 0 || parent === path ? parent : await this.spell(parent);
    if (folder === undefined) return undefined;
    const spellings = (await this.#list(folder)).get(fold(name)) ?? [];
    const spelling = spellings.includes(name) ? name : spellings[0];
    return spelling && join(folder, spelling);
  }

  #list(folder: string): Promise<Map<string, string[]>> {
    const listing =
      this.#listings.get(folder) ??
      readdir(folder).then(
        (names) => Map.groupBy(names.sort(), fold),
        () => new Map(),
      );
    this.#listings.set(folder, listing);
    return listing;
  }
}

const fold = (name: string): string => name.normalize().toLowerCase();

/** What is at a path, once links are followed. */
export async function kindOf(path: string): Promise<'file' | 'folder' | undefined> {
  const stats = await stat(path).catch(() => undefined);
  if (stats?.isDirectory()) return 'folder';
  return stats?.isFile() ? 'file' : undefined;
}

/** Where a path leads, or the path itself if nowhere. */
export const followLinks = (path: string): Promise<string> => realpath(path).catch(() => path);

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PackageError } from './package-error.ts';

const pluginFolders = ['plugins/Yeow', 'plugins'];

/** Paths relative to the server's folder, in an order that is the same on every system. */
export interface PluginFiles {
  readonly zips: string[];
  /** Other archives, which someone probably meant to be loaded. */
  readonly strays: string[];
}

export async function findPluginFiles(serverDir: string): Promise<PluginFiles> {
  const found = await Promise.all(pluginFolders.map((folder) => archivesIn(serverDir, folder)));
  const { zips = [], strays = [] } = Object.groupBy(found.flat().sort(), (file) =>
    /\.yeow\.zip$/i.test(file) ? 'zips' : 'strays',
  );
  return { zips, strays };
}

async function archivesIn(serverDir: string, folder: string): Promise<string[]> {
  try {
    const entries = await readdir(join(serverDir, folder), { withFileTypes: true });
    return entries
      .filter((entry) => !entry.isDirectory() && isArchiveName(entry.name))
      .map(({ name }) => `${folder}/${name}`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return [];
    throw new PackageError(`${folder}: cannot list it (${code}). Make it a folder that the server may read.`);
  }
}

/** macOS leaves a `._name` companion beside each file that it copies to another system. */
function isArchiveName(name: string): boolean {
  return /\.(zip|jar)$/i.test(name) && !name.startsWith('._');
}

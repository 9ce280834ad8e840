import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PackageError } from './package-error.ts';

const pluginFolders = ['plugins/Yeow', 'plugins'];

/** The server's plugin zips, relative to its folder, in an order that is the same on every system. */
export async function findPluginFiles(serverDir: string): Promise<string[]> {
  const found = await Promise.all(pluginFolders.map((folder) => zipsIn(serverDir, folder)));
  return found.flat().sort();
}

async function zipsIn(serverDir: string, folder: string): Promise<string[]> {
  try {
    const entries = await readdir(join(serverDir, folder), { withFileTypes: true });
    return entries
      .filter((entry) => !entry.isDirectory() && isPackageName(entry.name))
      .map(({ name }) => `${folder}/${name}`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return [];
    throw new PackageError(`${folder}: cannot list it (${code}). Make it a folder that the server may read.`);
  }
}

/** macOS leaves a `._name` companion beside each file that it copies to another system. */
function isPackageName(name: string): boolean {
  return /\.yeow\.zip$/i.test(name) && !name.startsWith('._');
}

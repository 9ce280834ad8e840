import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PackageError } from './package-error.ts';
import { bukkitManifestName, manifestName } from './read-package.ts';
import { loadZip, nameOf } from './zip.ts';

const pluginFolders = ['plugins/Yeow', 'plugins'];

/** Paths relative to the server's folder, in an order that is the same on every system. */
export interface PluginFiles {
  /** What to load: each `*.yeow.zip`, and each `*.jar` that has a `yeow.json`. */
  readonly zips: string[];
  /** Other archives, which someone probably meant to be loaded. */
  readonly strays: string[];
  /** Those of the strays that are Bukkit or Paper plugins, if any are. */
  bukkitJars?: string[];
}

export async function findPluginFiles(serverDir: string): Promise<PluginFiles> {
  const found = await Promise.all(pluginFolders.map((folder) => archivesIn(serverDir, folder)));
  const files: PluginFiles = { zips: [], strays: [] };
  for (const file of found.flat().sort()) {
    const kind = await kindOfArchive(join(serverDir, file));
    files[kind === 'yeow' ? 'zips' : 'strays'].push(file);
    if (kind === 'bukkit') files.bukkitJars = [...(files.bukkitJars ?? []), file];
  }
  return files;
}

/** A zip is known by its name. A jar's name says nothing, so it is known by its manifest. */
export async function kindOfArchive(path: string): Promise<'yeow' | 'bukkit' | 'other'> {
  if (!/\.jar$/i.test(path)) return /\.yeow\.zip$/i.test(path) ? 'yeow' : 'other';
  try {
    let isBukkit = false;
    for await (const record of (await loadZip(path)).reader.eachEntry()) {
      const name = nameOf(record);
      if (manifestName.test(name)) return 'yeow';
      isBukkit ||= bukkitManifestName.test(name);
    }
    return isBukkit ? 'bukkit' : 'other';
  } catch {
    return 'other';
  }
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

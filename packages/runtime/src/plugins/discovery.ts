import type { Log } from '@yeow/catalogue';
import { findPluginFiles, PackageError, type PluginPackage, readPluginPackage } from '@yeow/fs-assets';

/** Reads the zips in a server's folder, in load order. One that cannot be read is logged and left out. */
export async function discoverPlugins(serverDir: string, log: Log): Promise<PluginPackage[]> {
  const packages: PluginPackage[] = [];
  for (const file of await findPluginFiles(serverDir)) {
    try {
      packages.push(await readPluginPackage(serverDir, file));
    } catch (error) {
      log.error(error instanceof PackageError ? error.message : `${file}: ${error}`);
    }
  }
  return packages;
}

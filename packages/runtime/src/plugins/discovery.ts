import type { Log } from '@yeow/catalogue';
import { findPluginFiles, type PackageError, type PluginPackage, readPluginPackage } from '@yeow/fs-assets';

/** Reads the zips in a server's folder, in load order. One that cannot be read is logged and left out. */
export async function discoverPlugins(serverDir: string, log: Log): Promise<PluginPackage[]> {
  const packages: PluginPackage[] = [];
  const { zips, strays, bukkitJars = [] } = await findPluginFiles(serverDir);
  for (const file of strays) {
    const kind = bukkitJars.includes(file) ? ' This is a Bukkit or Paper plugin.' : '';
    log.warn(
      `${file}: not loaded. Yeow runs only its own plugins, named *.yeow.zip or built by Yeow as a .jar.${kind}`,
    );
  }
  for (const file of zips) {
    try {
      packages.push(await readPluginPackage(serverDir, file));
    } catch (error) {
      log.error((error as PackageError).message);
    }
  }
  return packages;
}

import { chmod, constants, copyFile, mkdir, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { syncFile, syncFolder } from './durable-file.ts';

/**
 * Copies what links point to, and makes every file writable: the copy must be a world of its own even where the
 * template is linked or read-only. `isLeftOut` is asked only of the top folder's entries.
 */
export async function copyFolder(
  from: string,
  to: string,
  { isDurable, isLeftOut }: { isDurable: boolean; isLeftOut?: (entry: string) => boolean },
): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const entry of await readdir(from)) {
    if (isLeftOut?.(entry)) continue;
    const [source, target] = [join(from, entry), join(to, entry)];
    const found = await stat(source);
    if (found.isDirectory()) await copyFolder(source, target, { isDurable });
    else if (found.isFile()) {
      await copyFile(source, target, constants.COPYFILE_FICLONE);
      if (!(found.mode & constants.S_IWUSR)) await chmod(target, found.mode | constants.S_IWUSR);
      if (isDurable) await syncFile(target);
    }
  }
  if (isDurable) await syncFolder(to);
}

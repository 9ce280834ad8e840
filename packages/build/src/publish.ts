import { randomUUID } from 'node:crypto';
import { copyFile, mkdir, mkdtempDisposable, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { entriesOf, PackageError, type PackageParts, readPluginPackage, writePluginZip } from '@yeow/fs-assets';

/** Puts a zip in place, all at once, and only after the server's own reader has accepted it. */
export async function publish(zip: string, parts: PackageParts, projectDir: string): Promise<void> {
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'yeow-build-'));
  const draft = join(scratch.path, basename(zip));
  await writePluginZip(draft, entriesOf(parts));
  await readPluginPackage(scratch.path, basename(zip)).catch((error: Error) => {
    throw new PackageError(`${projectDir}: the server would refuse ${error.message}`);
  });

  // The scratch folder may be on another disk, from which a rename is not possible.
  const copy = `${zip}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(zip), { recursive: true });
    await copyFile(draft, copy);
    await rename(copy, zip);
  } catch (error) {
    await rm(copy, { force: true }).catch(() => {});
    const { code } = error as NodeJS.ErrnoException;
    throw new PackageError(`${zip}: cannot write it (${code}). Choose a folder that you may write to with --out.`);
  }
}

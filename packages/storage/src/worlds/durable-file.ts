import { mkdir, open, rename, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';

/** Always the same name, so that the next write clears what a kill left. */
export const draftOf = (file: string) => join(dirname(file), `.${basename(file)}.new`);

export async function syncFile(path: string, flags = 'r+'): Promise<void> {
  await using handle = await open(path, flags);
  await handle.sync();
}

/** Makes the folder's entries survive a power cut. Windows has no call for that. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform !== 'win32') await syncFile(path, 'r');
}

export async function makeFolder(path: string): Promise<void> {
  const first = await mkdir(path, { recursive: true });
  if (first === undefined) return;
  for (let made = resolve(path); made.length >= resolve(first).length; made = dirname(made)) {
    await syncFolder(dirname(made));
  }
}

/** At any moment the file is whole, with its old bytes or the new ones. */
export async function replaceFile(file: string, bytes: Uint8Array): Promise<void> {
  const draft = draftOf(file);
  try {
    await using handle = await open(draft, 'w');
    await handle.writeFile(bytes);
    await handle.sync();
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
  await rename(draft, file);
  await syncFolder(dirname(file));
}

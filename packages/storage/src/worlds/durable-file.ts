import * as fs from 'node:fs/promises';
import * as disk from '../regions/disk.ts';

/** What a kill during `replaceFile` can leave. */
export const draftOf = (file: string) => `${file}.tmp`;

export const syncFolder = (path: string) => disk.syncDir(fs, path);

export const makeFolder = (path: string) => disk.makeDir(fs, path);

/** At any moment the file is whole, with its old bytes or the new ones. */
export const replaceFile = (path: string, bytes: Uint8Array) =>
  disk.replaceFile(fs, path, (file) => file.writeFile(bytes));

export async function syncFile(path: string): Promise<void> {
  await using file = await fs.open(path, 'r+');
  await file.sync();
}

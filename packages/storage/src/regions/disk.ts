import type * as fs from 'node:fs/promises';
import { dirname } from 'node:path';

/** All that regions ask of the file system. */
export type Disk = Pick<typeof fs, 'open' | 'mkdir' | 'readdir' | 'rename' | 'rm'>;
export type File = fs.FileHandle;

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** Undefined if there is no such file. */
export async function openToRead(disk: Disk, path: string): Promise<File | undefined> {
  try {
    return await disk.open(path, 'r');
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

/** Gives fewer bytes only at the end of the file. */
export async function readAt(file: File, position: number, length: number): Promise<Buffer> {
  const bytes = Buffer.alloc(length);
  let done = 0;
  while (done < length) {
    const { bytesRead } = await file.read(bytes, done, length - done, position + done);
    if (bytesRead === 0) break;
    done += bytesRead;
  }
  return bytes.subarray(0, done);
}

/** A nearly full disk takes part of a write, and gives the cause only when asked for the rest. */
export async function writeAt(file: File, position: number, bytes: Uint8Array): Promise<void> {
  for (let done = 0; done < bytes.length; ) {
    const { bytesWritten } = await file.write(bytes, done, bytes.length - done, position + done);
    if (bytesWritten === 0) throw new Error(`the disk took only ${done} of ${bytes.length} bytes`);
    done += bytesWritten;
  }
}

/** Makes the names in a folder durable. Windows has no such call. */
export async function syncDir(disk: Disk, dir: string): Promise<void> {
  if (process.platform === 'win32') return;
  await using handle = await disk.open(dir, 'r');
  await handle.sync();
}

export async function makeDir(disk: Disk, dir: string): Promise<void> {
  try {
    await disk.mkdir(dir);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' && dirname(dir) !== dir) {
      await makeDir(disk, dirname(dir));
      await disk.mkdir(dir, { recursive: true });
    } else if (codeOf(error) !== 'EEXIST') throw error;
  }
  // Even if it was there: whoever made it may not have got this far.
  await syncDir(disk, dirname(dir));
}

/** The file appears durably and whole, or keeps what it had. */
export async function replaceFile(disk: Disk, path: string, fill: (file: File) => Promise<void>): Promise<void> {
  const draft = `${path}.tmp`;
  try {
    {
      await using file = await disk.open(draft, 'w');
      await fill(file);
      await file.sync();
    }
    await disk.rename(draft, path);
  } catch (error) {
    // The draft may hold the last of the disk's room. If it stays, the next attempt overwrites it.
    await disk.rm(draft, { force: true }).catch(() => {});
    throw error;
  }
  await syncDir(disk, dirname(path));
}

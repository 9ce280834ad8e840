import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { replaceFile } from '@yeow/fs-assets';
import { StartError } from './start-error.ts';

const maxFileMiB = 4;

/** Reads a text file, with `\n` line ends. A missing one is created with `initial`; one that exists is never written. */
export async function readOrCreate(dir: string, file: string, initial: string, maxMiB = maxFileMiB): Promise<string> {
  return normalise(await readExactly(dir, file, initial, maxMiB));
}

/** As `readOrCreate`, but a missing file stays missing. */
export async function readOrAssume(dir: string, file: string, initial: string): Promise<string> {
  return normalise((await readIfPresent(dir, file, maxFileMiB)) ?? initial);
}

/** As `readOrCreate`, but with the file's own line ends and BOM. */
export async function readExactly(dir: string, file: string, initial: string, maxMiB = maxFileMiB): Promise<string> {
  const text = await readIfPresent(dir, file, maxMiB);
  if (text !== undefined) return text;
  const path = join(dir, file);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, initial, { flag: 'wx' });
    return initial;
  } catch (error) {
    throw diskError(file, 'create', error);
  }
}

async function readIfPresent(dir: string, file: string, maxMiB: number): Promise<string | undefined> {
  const path = join(dir, file);
  try {
    if ((await stat(path)).size > maxMiB * 2 ** 20) {
      throw new StartError(`${file}: the file is over the limit of ${maxMiB} MiB. Make it smaller.`);
    }
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await readFile(path));
    if (text.includes('\0')) throw notUtf8(file);
    return text;
  } catch (error) {
    if (error instanceof StartError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') throw notUtf8(file);
    if (code !== 'ENOENT') throw diskError(file, 'read', error);
    return undefined;
  }
}

function normalise(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** A crash leaves the old text or the new. Text that could not be read back is not written. */
export async function replaceText(dir: string, file: string, text: string, maxMiB = maxFileMiB): Promise<void> {
  if (Buffer.byteLength(text) > maxMiB * 2 ** 20) {
    throw new StartError(`${file}: the file would be over the limit of ${maxMiB} MiB. Make it smaller.`);
  }
  await replaceFile(join(dir, file), text).catch((error: unknown) => {
    throw diskError(file, 'write', error);
  });
}

export function diskError(file: string, action: string, cause: unknown): StartError {
  const advice = 'Check the path, its permissions and the free space.';
  return new StartError(`${file}: cannot ${action} it (${(cause as Error).message}). ${advice}`, { cause });
}

function notUtf8(file: string): StartError {
  return new StartError(`${file}: the file is not UTF-8 text. Save it with the UTF-8 encoding.`);
}

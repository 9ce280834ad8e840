import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { replaceFile } from './replace-file.ts';

/** Writes a zip all at once or not at all. Its bytes depend on the entries alone, not on their order or the clock. */
export async function writePluginZip(path: string, entries: Record<string, string | Uint8Array>): Promise<void> {
  const zip = new ZipFile();
  // A DOS timestamp is local time, so a date built from local fields is stored alike in every time zone.
  const fixedTime = { mtime: new Date(2000, 0, 1, 12), forceDosTimestamp: true };
  for (const [name, content] of Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1))) {
    zip.addBuffer(Buffer.from(content), name, fixedTime);
  }
  zip.end();
  const bytes = await buffer(zip.outputStream);
  await mkdir(dirname(path), { recursive: true });
  await replaceFile(path, bytes);
}

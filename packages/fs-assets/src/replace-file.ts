import { randomUUID } from 'node:crypto';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';

/**
 * Leaves the old content or the new, whatever fails. A link is followed, and an existing file keeps its permissions.
 * write-file-atomic does not notice a short write, so on a nearly full disk it puts half a file in place.
 */
export async function replaceFile(path: string, content: string | Uint8Array, newMode = 0o666): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const mode = (await stat(target).catch(() => undefined))?.mode ?? newMode;
  const draft = `${target}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, content, { mode, flush: true });
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

import { access, constants, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Findings } from './findings.ts';
import { plural } from './plural.ts';

/** Of those that exist, and of the files directly in `folders`. It asks the system, and tries no write. */
export async function requireWritable(findings: Findings, paths: string[], folders: string[] = []): Promise<void> {
  const inside = await Promise.all(
    folders.map(async (folder) => (await readdir(folder).catch(() => [])).map((name) => join(folder, name))),
  );
  const refused: string[] = [];
  for (const path of [...paths, ...folders, ...inside.flat()]) {
    await access(path, constants.W_OK).catch(({ code }: NodeJS.ErrnoException) => {
      if (code !== 'ENOENT') refused.push(`${path} (${code})`);
    });
  }
  if (refused.length === 0) return;
  const more = refused.length > 1 ? `, nor to ${plural(refused.length - 1, 'more path')}` : '';
  findings.add(
    'problem',
    'not-writable',
    `This user cannot write to ${refused[0]}${more}.`,
    'Give the folder to the user who runs the server, as with chown -R, and run the doctor as that user.',
    { count: refused.length },
  );
}

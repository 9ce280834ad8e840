import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { copyFolder } from './copy-folder.ts';
import { replaceFile } from './durable-file.ts';
import { ASIDE_FOLDER, LEVEL_DAT, OLD_LEVEL_DAT } from './level-dat.ts';
import { isDatabase } from './places.ts';

/** What belongs to the one world, or to the server, and not to the map. */
const LEFT_OUT = new Set(['session.lock', 'uid.dat', 'playerdata', 'stats', 'advancements', ASIDE_FOLDER]);

/** The backup is `levelDat` too, or a recovery would give the copy its template's creator. */
export async function copyWorld(from: string, to: string, levelDat: Uint8Array, isDurable: boolean): Promise<void> {
  const written = [LEVEL_DAT, OLD_LEVEL_DAT];
  const isLeftOut = (entry: string) => LEFT_OUT.has(entry) || isDatabase(entry) || written.includes(entry);
  await copyFolder(from, to, { isDurable, isLeftOut });
  for (const name of written) await (isDurable ? replaceFile : writeFile)(join(to, name), levelDat);
}

import { readdir } from 'node:fs/promises';
import { LOCK_FILE } from './lock.ts';
import { StartError } from './start-error.ts';

/** Any one of these makes a server's folder. */
const LANDMARKS = ['server.properties', 'worlds.yml', LOCK_FILE, 'world', 'plugins'];

/** The names in a folder that a server has used, or is laid out for. Any other is refused with a `StartError`. */
export async function entriesOfServerFolder(dir: string): Promise<string[]> {
  const advice = 'Name the folder that has server.properties, or make one with "yeow serve --dir".';
  const entries = await readdir(dir).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOENT') throw new StartError(`${dir}: there is no such folder. ${advice}`);
    if (code === 'ENOTDIR') throw new StartError(`${dir}: this is a file. ${advice}`);
    throw new StartError(`${dir}: cannot list it (${code}). Run this as the user who runs the server.`);
  });
  if (LANDMARKS.some((name) => entries.includes(name))) return entries.sort();
  if (entries.includes('level.dat')) {
    throw new StartError(`${dir}: this is a world. Put it in a server's folder as world/, and name that folder.`);
  }
  throw new StartError(`${dir}: this is not a server's folder: it has none of ${LANDMARKS.join(', ')}. ${advice}`);
}

import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { StorageError } from '../storage-error.ts';
import { unlessAbsent } from './absence.ts';
import { DIMENSIONS } from './dimensions.ts';
import { draftOf } from './durable-file.ts';
import { LEVEL_DAT, OLD_LEVEL_DAT } from './level-dat.ts';
import { foldName } from './world-name.ts';

/** In the server's folder. Beside the temporary worlds it has, under names with a dot, those half made or half gone. */
export const TEMPORARY_FOLDER = '.yeow-temporary';

export const isDatabase = (entry: string) => entry.startsWith('yeow.sqlite');

const DATA_PACKS = 'datapacks';

/** As with vanilla, an operator may put data packs in place before the first start. */
const mayPrecedeWorld = (entry: string) => isDatabase(entry) || entry === draftOf(LEVEL_DAT) || entry === DATA_PACKS;

/** Where a world is, or would be. */
export interface Place {
  readonly name: string;
  readonly folder: string;
  readonly isTemporary: boolean;
}

export interface FoundPlace extends Place {
  /** If not, the folder is vacant. */
  readonly isWorld: boolean;
  readonly hasDatabase: boolean;
  readonly hasDataPacks: boolean;
}

export function placeOf(dir: string, name: string, isTemporary: boolean): Place {
  return { name, folder: join(dir, isTemporary ? TEMPORARY_FOLDER : '', name), isTemporary };
}

async function spellingIn(parent: string, name: string): Promise<string | undefined> {
  const found = (await unlessAbsent(readdir(parent)))?.filter((entry) => foldName(entry) === foldName(name)) ?? [];
  if (found.includes(name)) return name;
  if (found.length <= 1) return found[0];
  throw new StorageError(
    `${parent} holds ${found.join(' and ')}, and either could be the world "${name}". Rename one.`,
  );
}

async function inspect(place: Place): Promise<FoundPlace> {
  const { folder } = place;
  if (!(await stat(folder)).isDirectory()) throw new StorageError(`${folder} is a file, so it cannot be a world.`);
  const entries = await readdir(folder);
  const isWorld = entries.includes(LEVEL_DAT) || entries.includes(OLD_LEVEL_DAT);
  const others = entries.filter((entry) => !mayPrecedeWorld(entry)).sort();
  if (isWorld || others.length === 0) {
    return { ...place, isWorld, hasDatabase: entries.some(isDatabase), hasDataPacks: entries.includes(DATA_PACKS) };
  }
  if (others.some((entry) => ['region', DIMENSIONS.NETHER.folder, DIMENSIONS.THE_END.folder].includes(entry))) {
    throw new StorageError(`${folder} has regions but no ${LEVEL_DAT}. Restore that file, or move the folder away.`);
  }
  throw new StorageError(
    `${folder} is not a world: it has no ${LEVEL_DAT}, and holds other things, such as ${others[0]}. ` +
      'Move it away, or choose another name.',
  );
}

/** Undefined if nothing has that name. Refuses whatever has it and is neither a world nor a vacant folder. */
export async function findPlace(dir: string, name: string): Promise<FoundPlace | undefined> {
  let vacant: FoundPlace | undefined;
  for (const isTemporary of [true, false]) {
    const spelling = await spellingIn(join(dir, isTemporary ? TEMPORARY_FOLDER : ''), name);
    if (spelling === undefined) continue;
    const found = await inspect(placeOf(dir, spelling, isTemporary));
    if (found.isWorld) return found;
    vacant = found;
  }
  return vacant;
}

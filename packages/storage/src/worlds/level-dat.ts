import { randomUUID } from 'node:crypto';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { Log } from '../log.ts';
import { type Compound, field } from '../nbt/index.ts';
import { StorageError } from '../storage-error.ts';
import { checkedVersion, DamagedFile, type DatFile, numberField, readDat } from './dat-file.ts';
import { makeFolder, replaceFile, syncFolder } from './durable-file.ts';
import { OWN_VERSION, ownOf } from './level-tags.ts';

export const LEVEL_DAT = 'level.dat';
export const OLD_LEVEL_DAT = 'level.dat_old';
export const ASIDE_FOLDER = 'corrupt';

export interface LevelDat extends DatFile {
  readonly data: Compound;
  readonly version: number;
}

/** Gives the damage, since another file may stand in for this one. Throws what no other file would mend. */
async function attempt(file: string): Promise<LevelDat | DamagedFile | undefined> {
  let dat: DatFile | undefined;
  try {
    dat = await readDat(file);
  } catch (error) {
    if (error instanceof DamagedFile) return error;
    throw error;
  }
  if (!dat) return undefined;
  const data = field(dat.root, 'Data', 'compound');
  if (!data) return new DamagedFile(file, 'it has no compound "Data"');
  const version = checkedVersion(file, data);
  if ((numberField(ownOf(data), 'version') ?? 0) > OWN_VERSION) {
    throw new StorageError(`${file} was saved by a newer Yeow, and is left as it is. Upgrade Yeow to open it.`);
  }
  return { ...dat, data, version };
}

/** A world's `level.dat` or, with the `problem` of that, a sound `level.dat_old`. It changes nothing. */
export async function findLevelDat(folder: string): Promise<{ dat: LevelDat; problem?: string; isDamaged?: boolean }> {
  const file = join(folder, LEVEL_DAT);
  const current = await attempt(file);
  if (current && !(current instanceof DamagedFile)) return { dat: current };

  const problem = current?.message ?? `${file} is missing`;
  const old = await attempt(join(folder, OLD_LEVEL_DAT)).catch((error: Error) => error);
  if (!old || old instanceof Error) {
    const why = old?.message.replace(/\.$/, '') ?? `there is no ${OLD_LEVEL_DAT}`;
    throw new StorageError(`${problem}, and ${why}. Nothing was changed. Restore ${LEVEL_DAT} from a backup.`);
  }
  return { dat: old, problem, isDamaged: current !== undefined };
}

/** Reads a world's `level.dat`. If that is damaged or missing, a sound `level.dat_old` takes its place. */
export async function loadLevelDat(folder: string, log: Log): Promise<LevelDat> {
  const { dat, problem, isDamaged } = await findLevelDat(folder);
  if (problem === undefined) return dat;
  const file = join(folder, LEVEL_DAT);
  const asideDir = join(folder, ASIDE_FOLDER);
  const aside = join(asideDir, `${LEVEL_DAT}.${randomUUID().slice(0, 8)}`);
  if (isDamaged) {
    await makeFolder(asideDir);
    await rename(file, aside);
    await syncFolder(asideDir);
  }
  await replaceFile(file, dat.bytes);
  log.warn(`${problem}. ${isDamaged ? `It is now ${aside}, and the` : 'The'} world goes on from ${OLD_LEVEL_DAT}.`);
  return dat;
}

import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../chunks/index.ts';
import type { Log } from '../log.ts';
import { type Compound, field, tag } from '../nbt/index.ts';
import { unlessAbsent } from './absence.ts';
import { openBorderFile } from './border-file.ts';
import { BORDER_FILE_VERSION } from './border-tags.ts';
import { withChanges } from './changes.ts';
import { packDat } from './dat-file.ts';
import { DIMENSIONS } from './dimensions.ts';
import { replaceFile } from './durable-file.ts';
import type { Level } from './level.ts';
import { LEVEL_DAT, type LevelDat, loadLevelDat, OLD_LEVEL_DAT } from './level-dat.ts';
import { levelTags, ownOf, readLevel } from './level-tags.ts';

/** The files that hold a world's level: `level.dat`, its backup and, from 1.21.9, the border's own. */
export interface LevelFiles {
  readonly level: Level;
  readonly creator: string | undefined;
  /** One call at a time. */
  save(level: Level): Promise<void>;
  /** The bytes of `level.dat` for a copy of the world as it was opened. */
  forCopy(name: string, creator: string | undefined): Promise<Uint8Array>;
}

/** A vanilla world has its overworld beside `DIM-1` and `DIM1`. Paper's Nether and End each have only their own. */
async function environmentByLayout(folder: string): Promise<Environment> {
  const regions = await unlessAbsent(readdir(join(folder, 'region')));
  if (regions?.some((name) => name.endsWith('.mca'))) return 'NORMAL';
  const has = async (environment: Environment) =>
    (await unlessAbsent(stat(join(folder, DIMENSIONS[environment].folder)))) !== undefined;
  const [hasNether, hasEnd] = await Promise.all([has('NETHER'), has('THE_END')]);
  return hasNether === hasEnd ? 'NORMAL' : hasNether ? 'NETHER' : 'THE_END';
}

export async function openLevelFiles(folder: string, log: Log): Promise<LevelFiles> {
  return levelFilesOf(folder, await loadLevelDat(folder, log));
}

/** Writes nothing before `save`. */
export async function levelFilesOf(folder: string, { root, data, version, bytes }: LevelDat): Promise<LevelFiles> {
  const first = readLevel(data, version, await environmentByLayout(folder));
  const creator = field(ownOf(data), 'creator', 'string');
  const borderPath = join(folder, DIMENSIONS[first.environment].folder, 'data', 'world_border.dat');
  const borderFile =
    version < BORDER_FILE_VERSION ? undefined : await openBorderFile(borderPath, { border: first.border, version });
  const before = levelTags(first, version, creator);
  const pack = (after: Compound) => packDat({ ...root, Data: tag('compound', withChanges(data, before, after)) });
  let previous = bytes;

  return {
    level: { ...first, border: borderFile?.border ?? first.border },
    creator,
    async save(level) {
      const next = await pack(levelTags(level, version, creator));
      // The backup is written, where vanilla renames: so there is never a moment without a `level.dat`.
      await replaceFile(join(folder, OLD_LEVEL_DAT), previous);
      await borderFile?.save(level.border);
      await replaceFile(join(folder, LEVEL_DAT), next);
      previous = next;
    },
    forCopy: (name, copier) => pack({ ...levelTags(first, version, copier), LevelName: tag('string', name) }),
  };
}

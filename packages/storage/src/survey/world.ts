import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../chunks/index.ts';
import { listRegions } from '../entities/list-regions.ts';
import type { Log } from '../log.ts';
import { unlessAbsent } from '../worlds/absence.ts';
import { advancementFiles, unreadFiles } from '../worlds/data-packs.ts';
import { DIMENSIONS, ENVIRONMENTS } from '../worlds/dimensions.ts';
import { inheritedPlayer, UUID } from '../worlds/inherited-player.ts';
import type { Level } from '../worlds/level.ts';
import { findLevelDat } from '../worlds/level-dat.ts';
import { levelFilesOf } from '../worlds/level-files.ts';
import { findPlace } from '../worlds/places.ts';
import { trying } from '../worlds/refusal.ts';
import { checkWorldName } from '../worlds/world-name.ts';

export interface DimensionSurvey {
  readonly environment: Environment;
  /** It holds `region` and `entities`. */
  readonly folder: string;
  /** What Paper adds to the main world's name for it. */
  readonly suffix: string;
}

export interface WorldSurvey {
  /** As its folder spells it. */
  readonly name: string;
  readonly folder: string;
  readonly level: Level;
  /** What is wrong with `level.dat`, if `level.dat_old` has to stand in for it. */
  readonly levelProblem: string | undefined;
  /** The one that Yeow opens. */
  readonly dimension: DimensionSurvey;
  /** Those beside it that have regions, as in a vanilla world. */
  readonly otherDimensions: readonly DimensionSurvey[];
}

/** Undefined if there is no such world. Rejects with the `StorageError` that opening it would. */
export function surveyWorld(dir: string, name: string): Promise<WorldSurvey | undefined> {
  return trying(`open the world "${name}"`, async () => {
    checkWorldName(name);
    const place = await findPlace(dir, name);
    // A start removes the temporary worlds.
    if (!place?.isWorld || place.isTemporary) return undefined;
    const { folder } = place;
    const { dat, problem } = await findLevelDat(folder);
    const { level } = await levelFilesOf(folder, dat);
    const dimensionOf = (environment: Environment): DimensionSurvey => {
      const { folder: inner, suffix } = DIMENSIONS[environment];
      return { environment, folder: join(folder, inner), suffix };
    };
    const otherDimensions: DimensionSurvey[] = [];
    for (const other of ENVIRONMENTS.filter((each) => each !== level.environment).map(dimensionOf)) {
      if ((await listRegions(join(other.folder, 'region'), level.spawn)).length > 0) otherDimensions.push(other);
    }
    const dimension = dimensionOf(level.environment);
    return { name: place.name, folder, level, levelProblem: problem, dimension, otherDimensions };
  });
}

/** Logs what the server would of the packs, and gives what it would pass over in each. */
export async function surveyPacks({ folder }: WorldSurvey, log: Log): ReturnType<typeof unreadFiles> {
  await advancementFiles(folder, log);
  return unreadFiles(folder);
}

/** Reads each of vanilla's player files as that player's first login would. A login that would fail is an error. */
export async function surveyPlayers(dir: string, { name, folder }: WorldSurvey, log: Log): Promise<void> {
  const playerData = join(folder, 'playerdata');
  for (const file of (await trying(`list ${playerData}`, () => unlessAbsent(readdir(playerData))))?.sort() ?? []) {
    const uuid = file.slice(0, -'.dat'.length);
    if (!file.endsWith('.dat') || !UUID.test(uuid)) continue;
    await inheritedPlayer(uuid, { dir, name, folder, log }).catch((error: Error) => log.error(error.message));
  }
}

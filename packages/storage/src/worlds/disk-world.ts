import { join } from 'node:path';
import type { ChunkStores } from '../chunks/index.ts';
import { listRegions } from '../entities/list-regions.ts';
import type { Log } from '../log.ts';
import { StorageError } from '../storage-error.ts';
import { advancementFiles } from './data-packs.ts';
import { DIMENSIONS } from './dimensions.ts';
import { inheritedPlayer } from './inherited-player.ts';
import { inheritedProgress } from './inherited-progress.ts';
import { ASIDE_FOLDER } from './level-dat.ts';
import type { LevelFiles } from './level-files.ts';
import type { Place } from './places.ts';
import { trying } from './refusal.ts';
import type { WorldFolder } from './world-shelf.ts';

export interface DiskShelfOptions {
  /** The server's folder. Each world is a folder in it. */
  readonly dir: string;
  /** Stays the caller's to close. */
  readonly chunkStores: ChunkStores;
  readonly log: Log;
}

/** `inTurn` runs work when no other call is busy with this world. */
export function diskWorld(
  { dir, chunkStores, log }: DiskShelfOptions,
  { name, folder, isTemporary }: Place,
  files: LevelFiles,
  shelf: { inTurn(work: () => Promise<void>): Promise<void>; onClosed(): void },
): WorldFolder {
  const { level, creator } = files;
  const { environment } = level;
  const regionDir = join(folder, DIMENSIONS[environment].folder, 'region');
  const entityDir = join(folder, DIMENSIONS[environment].folder, 'entities');
  const chunks = chunkStores.open({ regionDir, asideDir: join(folder, ASIDE_FOLDER), environment });
  let closing: Promise<void> | undefined;
  return {
    name,
    level,
    creator,
    isTemporary,
    chunks,
    async saveLevel(changed) {
      if (closing) throw new StorageError(`The world "${name}" is closed.`);
      const asCalled = structuredClone(changed);
      await shelf.inTurn(() => trying(`save the level of the world "${name}"`, () => files.save(asCalled)));
    },
    inheritedPlayer: (uuid) =>
      trying(`read the player ${uuid} of the world "${name}"`, () => inheritedPlayer(uuid, { dir, name, folder, log })),
    inheritedProgress: (uuid) => inheritedProgress(folder, uuid, log),
    advancementFiles: () => advancementFiles(folder, log),
    entityRegions: () => trying(`list ${entityDir}`, () => listRegions(entityDir, level.spawn)),
    async readEntityRegion(region, fingerprint) {
      if (closing) return undefined;
      const path = join(entityDir, region);
      return trying(`read ${path}`, () => chunkStores.readEntities(path, fingerprint));
    },
    close() {
      closing ??= shelf.inTurn(() => chunks.close().finally(shelf.onClosed));
      return closing;
    },
  };
}

import { randomUUID } from 'node:crypto';
import { readdir, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { StorageError } from '../storage-error.ts';
import { unlessAbsent } from './absence.ts';
import { copyWorld } from './copy-world.ts';
import { packDat } from './dat-file.ts';
import { type DiskShelfOptions, diskWorld } from './disk-world.ts';
import { draftOf, makeFolder, replaceFile, syncFolder } from './durable-file.ts';
import { LEVEL_DAT } from './level-dat.ts';
import { type LevelFiles, openLevelFiles } from './level-files.ts';
import { newLevelDat } from './new-level-dat.ts';
import { type FoundPlace, findPlace, type Place, placeOf, TEMPORARY_FOLDER } from './places.ts';
import { trying } from './refusal.ts';
import { turns } from './turns.ts';
import { checkWorldName, foldName } from './world-name.ts';
import type { WorldFolder, WorldShelf } from './world-shelf.ts';

/** The worlds of a server's folder, laid out as Paper has them. */
export function diskShelf(options: DiskShelfOptions): WorldShelf {
  const { dir, log } = options;
  const hidden = join(dir, TEMPORARY_FOLDER);
  const inTurn = turns();
  const openNames = new Set<string>();

  async function call<T>(what: string, names: string[], work: () => Promise<T>): Promise<T> {
    for (const name of names) checkWorldName(name);
    return inTurn(names.map(foldName), () => trying(what, work));
  }

  function opened(place: Place, files: LevelFiles): WorldFolder {
    const key = foldName(place.name);
    const world = diskWorld(options, place, files, {
      inTurn: (work) => inTurn([key], work),
      onClosed: () => openNames.delete(key),
    });
    openNames.add(key);
    return world;
  }

  async function existing(name: string): Promise<FoundPlace> {
    const found = await findPlace(dir, name);
    if (!found?.isWorld) throw new StorageError(`There is no world "${name}".`);
    return found;
  }

  async function vacancy(name: string, isTemporary = false): Promise<Place & Partial<FoundPlace>> {
    const found = await findPlace(dir, name);
    if (found?.isWorld || openNames.has(foldName(name))) {
      throw new StorageError(`There is already a world "${found?.name ?? name}". Choose another name.`);
    }
    return found?.isTemporary === isTemporary ? found : placeOf(dir, name, isTemporary);
  }

  async function discard(folder: string): Promise<void> {
    await rm(folder, { recursive: true, force: true }).catch((error: Error) =>
      log.warn(`${folder} is no longer needed, but could not be deleted: ${error.message}`),
    );
  }

  /** Lends a path that no world can have, and then deletes what is left there. A sweep waits for that. */
  async function backstage(work: (path: string) => Promise<void>): Promise<void> {
    const path = join(hidden, `.${randomUUID()}`);
    await makeFolder(hidden);
    await inTurn([basename(path)], () => work(path).finally(() => discard(path)));
  }

  return {
    open: (name) =>
      call(`open the world "${name}"`, [name], async () => {
        if (openNames.has(foldName(name))) throw new StorageError(`The world "${name}" is already open.`);
        const found = await findPlace(dir, name);
        return found?.isWorld ? opened(found, await openLevelFiles(found.folder, log)) : undefined;
      }),

    create: (name, level, { creator, isTemporary }) =>
      call(`create the world "${name}"`, [name], async () => {
        const place = await vacancy(name, isTemporary);
        const bytes = await packDat(newLevelDat(place.name, level, creator));
        // In place, since the database may be there already. Until `level.dat` appears, the folder counts as vacant.
        await makeFolder(place.folder);
        await replaceFile(join(place.folder, LEVEL_DAT), bytes);
        const files = await openLevelFiles(place.folder, log);
        if (!isDeepStrictEqual(files.level.border, level.border)) await files.save(level);
        return opened(place, { ...files, level });
      }),

    copy: (from, to, { creator, isTemporary }) =>
      call(`copy the world "${from}" to "${to}"`, [from, to], async () => {
        const source = await existing(from);
        const place = await vacancy(to, isTemporary);
        if (place.hasDatabase) throw new StorageError(`${place.folder} holds a database. Choose another name.`);
        if (place.hasDataPacks) throw new StorageError(`${place.folder} holds data packs. Choose another name.`);
        const levelDat = await (await openLevelFiles(source.folder, log)).forCopy(place.name, creator);
        await backstage(async (draft) => {
          await copyWorld(source.folder, draft, levelDat, !isTemporary);
          await rm(draftOf(join(place.folder, LEVEL_DAT)), { force: true });
          await unlessAbsent(rmdir(place.folder));
          await rename(draft, place.folder);
          if (!isTemporary) await syncFolder(dir);
        });
        return opened(place, await openLevelFiles(place.folder, log));
      }),

    remove: (name) =>
      call(`remove the world "${name}"`, [name], async () => {
        if (openNames.has(foldName(name))) throw new StorageError(`The world "${name}" is open. Unload it first.`);
        const { folder, hasDatabase } = await existing(name);
        if (hasDatabase) throw new StorageError(`${folder} holds a database of players and plugins, so it is kept.`);
        await backstage(async (gone) => {
          await rename(folder, gone);
          await syncFolder(dirname(folder));
        });
      }),

    sweep: () =>
      trying('remove the temporary worlds', async () => {
        const swept: string[] = [];
        for (const entry of (await unlessAbsent(readdir(hidden)))?.sort() ?? []) {
          await inTurn([foldName(entry)], async () => {
            if (entry.startsWith('.')) return discard(join(hidden, entry));
            if (openNames.has(foldName(entry))) return;
            await backstage(async (gone) => {
              if (await unlessAbsent(rename(join(hidden, entry), gone).then(() => true))) swept.push(entry);
            });
          });
        }
        return swept;
      }),
  };
}

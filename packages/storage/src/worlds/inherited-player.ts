import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { namespaced } from '../chunks/block-states.ts';
import { OLDEST_DATA_VERSION } from '../chunks/stored-chunk.ts';
import type { Log } from '../log.ts';
import { type Compound, field } from '../nbt/index.ts';
import { StorageError } from '../storage-error.ts';
import { DamagedFile, numberField, readDat } from './dat-file.ts';
import { DIMENSIONS } from './dimensions.ts';
import { readPlayer } from './player-tags.ts';
import { foldName, isWorldName } from './world-name.ts';
import type { InheritedPlayer } from './world-shelf.ts';

export const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const UID_BYTES = 16;

interface Home {
  /** The server's folder. */
  readonly dir: string;
  /** The world that holds `playerdata`, and its folder. */
  readonly name: string;
  readonly folder: string;
  readonly log: Log;
}

/** Paper tells its worlds apart by the UUID in their `uid.dat`. */
async function hasUid(folder: string, uid: readonly number[]): Promise<boolean> {
  const file = join(folder, 'uid.dat');
  try {
    if ((await stat(file)).size !== UID_BYTES) return false;
    const bytes = await readFile(file);
    return uid.every((quarter, i) => bytes.readInt32BE(4 * i) === quarter);
  } catch {
    // Most of what is in the server's folder is no world of Paper's.
    return false;
  }
}

/** The world that a dimension's key stands for, spelt like its folder if it has one. */
function guessWorld(dimension: string, main: string, siblings: readonly string[]): string {
  const key = namespaced(dimension);
  const vanilla = Object.values(DIMENSIONS).find((known) => known.key === key);
  // Paper makes the key of any other world from its name, in lower case.
  const guess = vanilla ? main + vanilla.suffix : key.slice(key.indexOf(':') + 1);
  return siblings.find((sibling) => foldName(sibling) === foldName(guess)) ?? guess;
}

async function worldOf(player: Compound, { dir, name }: Home, siblings: readonly string[]): Promise<string> {
  const guess = guessWorld(field(player, 'Dimension', 'string') ?? 'overworld', name, siblings);
  const guessed = siblings.filter((sibling) => sibling === guess);
  const [most, least] = [field(player, 'WorldUUIDMost', 'long'), field(player, 'WorldUUIDLeast', 'long')];
  if (most && least) {
    // The guess goes first, since a backup beside a world has the same UUID.
    for (const sibling of new Set([...guessed, ...siblings])) {
      if (await hasUid(join(dir, sibling), [...most, ...least])) return sibling;
    }
  }
  return guess;
}

async function readFrom(file: string, home: Home): Promise<InheritedPlayer | undefined> {
  const dat = await readDat(file);
  // Paper upgrades a player's file only when they join, so a sound world has these, and nothing can put them right.
  if (dat && (numberField(dat.root, 'DataVersion') ?? 0) < OLDEST_DATA_VERSION) {
    home.log.warn(`${file} is from before Minecraft 1.21. Its player starts afresh, and the file is left as it is.`);
    return undefined;
  }
  if (!dat) return undefined;
  const siblings = (await readdir(home.dir)).filter(isWorldName);
  const world = await worldOf(dat.root, home, siblings);
  return readPlayer(file, dat.root, world, (dimension) => guessWorld(dimension, home.name, siblings));
}

/** Like vanilla, falls back on `<uuid>.dat_old` where the file is damaged. */
export async function inheritedPlayer(uuid: string, home: Home): Promise<InheritedPlayer | undefined> {
  if (!UUID.test(uuid)) throw new StorageError(`${JSON.stringify(uuid.slice(0, 80))} is not a UUID.`);
  const file = join(home.folder, 'playerdata', `${uuid.toLowerCase()}.dat`);
  try {
    return await readFrom(file, home);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    const old = await readFrom(`${file}_old`, home).catch(() => undefined);
    if (!old) throw new StorageError(`${error.message}. Restore it, or move it away to have the player start afresh.`);
    home.log.warn(`${error.message}. The player is taken from ${file}_old.`);
    return old;
  }
}

import { readFile, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { DATA_VERSION, OLDEST_DATA_VERSION } from '../chunks/index.ts';
import { bigintOf, type Compound, field, readNbt, writeNbt } from '../nbt/index.ts';
import { StorageError } from '../storage-error.ts';
import { unlessAbsent } from './absence.ts';

/** These files are parsed on the main thread. Real ones have a few kilobytes. */
const MAX_MEBIBYTES = 4;
const MAX_BYTES = MAX_MEBIBYTES * 2 ** 20;

/** The file was read, and no version of Minecraft could use it. The message is a clause, without an ending. */
export class DamagedFile extends StorageError {
  constructor(file: string, cause: string) {
    super(`${file} is damaged (${cause})`);
  }
}

export interface DatFile {
  readonly bytes: Uint8Array;
  readonly root: Compound;
}

/** Reads gzipped NBT. Undefined if there is no such file. */
export async function readDat(file: string): Promise<DatFile | undefined> {
  const found = await unlessAbsent(stat(file));
  if (!found) return undefined;
  if (!found.isFile()) throw new StorageError(`${file} is not a file.`);
  const tooLarge = () => new StorageError(`${file} holds more than ${MAX_MEBIBYTES} MiB, the most that Yeow reads.`);
  if (found.size > MAX_BYTES) throw tooLarge();
  const bytes = await readFile(file);
  if (bytes.length === 0) throw new DamagedFile(file, 'it is empty');
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) throw new DamagedFile(file, 'it is not gzipped, as Java Edition has it');
  try {
    return { bytes, root: readNbt(await promisify(gunzip)(bytes, { maxOutputLength: MAX_BYTES })).value };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : new DamagedFile(file, message);
  }
}

export const packDat = (root: Compound): Promise<Uint8Array> => promisify(gzip)(writeNbt({ value: root }));

/** Like vanilla, takes a number of any of NBT's types. */
export function numberField(from: Compound | undefined, key: string): number | undefined {
  const found = from?.[key];
  if (found?.type === 'long') return Number(bigintOf(found.value));
  return typeof found?.value === 'number' && Number.isFinite(found.value) ? found.value : undefined;
}

/** The data version of `data`, if it is one that Yeow reads. */
export function checkedVersion(file: string, data: Compound): number {
  const version = numberField(data, 'DataVersion');
  if (version !== undefined && version >= OLDEST_DATA_VERSION && version <= DATA_VERSION) return version;
  const name = field(field(data, 'Version', 'compound'), 'Name', 'string');
  const isNewer = version !== undefined && version > DATA_VERSION;
  throw new StorageError(
    `${file} is from ${name ? `Minecraft ${name}` : `${isNewer ? 'a newer' : 'an older'} Minecraft`} ` +
      `(${version === undefined ? 'no data version' : `data version ${version}`}). Yeow reads 1.21 to 1.21.11 ` +
      `(${OLDEST_DATA_VERSION} to ${DATA_VERSION}), and has left it as it is. ` +
      (isNewer ? 'Use a backup from before the upgrade.' : 'Have vanilla or Paper 1.21.11 upgrade it first.'),
  );
}

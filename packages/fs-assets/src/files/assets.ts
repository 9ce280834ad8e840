import { posix } from 'node:path';
import { inflateSlices, storedSlices } from './inflate.ts';

/** A package's assets, apart from the zip on disk. Plain data, which a worker can be handed without a copy. */
export interface AssetArchive {
  readonly zip: SharedArrayBuffer;
  /** An `AssetRow[]` as JSON: the main thread posts one string in no time, however many assets there are. */
  readonly index: string;
}

export type AssetRow = [path: string, start: number, end: number, isDeflated: boolean, size: number, crc: number];

/** The largest asset or file that is read in one piece. */
export const MAX_READ_MIB = 64;

/** Reads a package's assets. Paths are whole entry names, such as `assets/0a1b2c3d/config.yml`. */
export class Assets {
  readonly archive: AssetArchive | undefined;
  readonly #rows: ReadonlyMap<string, AssetRow>;

  constructor(archive: AssetArchive | undefined) {
    this.archive = archive;
    const rows: AssetRow[] = JSON.parse(archive?.index ?? '[]');
    this.#rows = new Map(rows.map((row) => [row[0], row]));
  }

  /** The files at any depth under a folder, by their whole names. */
  list(folder: string): string[] {
    const prefix = `${entryName(folder)}/`;
    return [...this.#rows.keys().filter((path) => path.startsWith(prefix))];
  }

  /** In bytes, unpacked. This and the readers throw `Asset not found: <path>`. */
  size(path: string): number {
    return this.#row(path)[4];
  }

  read(path: string): Buffer {
    if (this.size(path) > MAX_READ_MIB * 2 ** 20) {
      throw new Error(`Asset too large: ${path} is over the limit of ${MAX_READ_MIB} MiB for one read. Extract it.`);
    }
    return Buffer.concat([...this.slices(path)]);
  }

  /** An asset of any size, up to 1 MiB at a time. Damage may show only at the end, so trust no slice before that. */
  *slices(path: string): Generator<Buffer> {
    const [, start, end, isDeflated, size, crc] = this.#row(path);
    const packed = new Uint8Array((this.archive as AssetArchive).zip, start, end - start);
    const { crc32 } = process.getBuiltinModule('node:zlib');
    let [seenBytes, seenCrc] = [0, 0];
    try {
      for (const slice of isDeflated ? inflateSlices(packed, size) : storedSlices(packed)) {
        seenBytes += slice.length;
        if (seenBytes > size) throw new Error(`it unpacks to more than the ${size} bytes that it declares`);
        if (slice.length > 0) seenCrc = crc32(slice, seenCrc);
        yield slice;
      }
      if (seenBytes !== size || seenCrc !== crc) throw new Error('it fails its checksum');
    } catch (error) {
      throw new Error(`Asset damaged: ${path} (${(error as Error).message}). Copy or build the plugin again.`);
    }
  }

  #row(path: string): AssetRow {
    const row = this.#rows.get(entryName(path));
    if (!row) throw new Error(`Asset not found: ${path}`);
    return row;
  }
}

/** One spelling for a name, whichever system zipped or typed it: macOS, for one, stores `é` as two characters. */
export function entryName(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/')).replace(/\/$/, '').normalize();
}

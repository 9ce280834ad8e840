import { buffer } from 'node:stream/consumers';
import { type Entry, openPromise } from 'yauzl';
import type { Json } from '../chunks/block-entities/json.ts';
import { parseJson, requireSmall } from './json-file.ts';

const MAX_ENTRIES = 100_000;
/** Unpacked, of the files that are wanted. */
const MAX_MEBIBYTES = 64;

/** A file of a data pack. */
export interface PackEntry {
  /** From the top of the pack, with forward slashes. */
  readonly name: string;
  /** Good until the next entry is asked for. */
  read(): Promise<Json>;
}

/** The wanted files of a zip, in the order of their names. Throws an error whose message is the cause. */
export async function* entriesOfZip(path: string, isWanted: (name: string) => boolean): AsyncGenerator<PackEntry> {
  const zip = await openPromise(path, { autoClose: false }).catch((error: NodeJS.ErrnoException) => {
    throw error.code ? error : new Error('it is not a zip, or only part of one. Copy it again');
  });
  try {
    if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`);
    const wanted: Entry[] = [];
    let hasData = false;
    for await (const entry of zip.eachEntry()) {
      hasData ||= entry.fileName.startsWith('data/');
      if (isWanted(entry.fileName)) wanted.push(entry);
    }
    if (!hasData) throw new Error('it has no folder "data" at its top. Zip what is in the pack, not its folder');
    // The reader fails on an entry that unpacks to more than it says.
    const bytes = wanted.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
    if (bytes > MAX_MEBIBYTES * 2 ** 20) throw new Error(`its advancements hold more than ${MAX_MEBIBYTES} MiB`);
    for (const entry of wanted.sort((a, b) => (a.fileName < b.fileName ? -1 : 1))) {
      const read = async (): Promise<Json> => {
        requireSmall(entry.uncompressedSize);
        return parseJson(await buffer(await zip.openReadStreamPromise(entry)));
      };
      yield { name: entry.fileName, read };
    }
  } finally {
    zip.close();
  }
}

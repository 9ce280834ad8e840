import { isUtf8 } from 'node:buffer';
import { constants, open, stat } from 'node:fs/promises';
import { type Entry, fromBufferPromise, getFileNameLowLevel, validateFileName, type ZipFile } from 'yauzl';
import { entryName } from './files/index.ts';

export const zipLimits = { fileMiB: 512, unpackedMiB: 1024, entries: 100_000, nameBytes: 1024 } as const;

const utf8Flag = 0x800;

/**
 * V8 does not count shared memory, so the zips of past reloads would pile up. It counts an ordinary buffer of the same
 * size, which takes no room while nothing touches it.
 */
const counterweights = new WeakMap<SharedArrayBuffer, ArrayBuffer>();

export function sharedMemory(size: number): SharedArrayBuffer {
  const memory = new SharedArrayBuffer(size);
  counterweights.set(memory, new ArrayBuffer(size));
  return memory;
}

/** What is wrong with a zip, and what to do about it. Whoever catches it adds the zip's name. */
export class ZipProblem extends Error {}

/** A zip in memory, which nothing that happens to its file can change. */
export interface Zip {
  readonly memory: SharedArrayBuffer;
  readonly reader: ZipFile;
}

export interface ZipEntry {
  readonly name: string;
  readonly record: Entry;
  /** Where its packed bytes lie in the zip. */
  readonly start: number;
  readonly end: number;
}

export async function loadZip(path: string): Promise<Zip> {
  // What seems empty is never opened: a pipe would block, and closing the server's lock file would drop its lock.
  if ((await stat(path)).size === 0) throw new ZipProblem('the file is empty. Copy or build it again.');
  await using handle = await open(path);
  const { size } = await handle.stat();
  if (size > zipLimits.fileMiB * 2 ** 20) {
    throw new ZipProblem(`the file is over the limit of ${zipLimits.fileMiB} MiB. Leave some assets out.`);
  }
  const memory = sharedMemory(size);
  const bytes = Buffer.from(memory);
  for (let at = 0; at < size; ) {
    const { bytesRead } = await handle.read(bytes, at, size - at, at);
    if (bytesRead === 0) throw new Error('it shrank while it was read');
    at += bytesRead;
  }
  const reader = await fromBufferPromise(bytes, { decodeStrings: false });
  if (reader.entryCount > zipLimits.entries) {
    throw new ZipProblem(
      `the zip has ${reader.entryCount} entries, over the limit of ${zipLimits.entries}. Leave some out.`,
    );
  }
  return { memory, reader };
}

/** The name with forward slashes. macOS and Info-ZIP write UTF-8 without setting the flag that says so. */
export function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? utf8Flag : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

/** An entry's name is a stranger's text, so a message shows it short and on one line. */
export function quote(name: string): string {
  return JSON.stringify(name.length > 200 ? `${name.slice(0, 200)}…` : name);
}

/** The zip's files, each once, if all are safe to unpack. The event loop turns between any two. */
export async function listFiles({ reader }: Zip): Promise<ZipEntry[]> {
  const files = new Map<string, ZipEntry>();
  let unpackedBytes = 0;
  for await (const record of reader.eachEntry()) {
    const written = nameOf(record);
    const refuse = (problem: string): ZipProblem => new ZipProblem(`the entry ${quote(written)} ${problem}`);
    if (record.fileNameLength > zipLimits.nameBytes) {
      throw refuse(`has a name over the limit of ${zipLimits.nameBytes} bytes. Shorten it.`);
    }
    // Some tools give the top folder an entry, named `/`.
    if (written === '/') continue;
    if (validateFileName(written) !== null || written.includes('\0')) {
      throw refuse('leads outside the zip. Do not trust this file: get the plugin again from its author.');
    }
    if (((record.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK) {
      throw refuse('is a symbolic link. Zip the file that it points to instead.');
    }
    const name = entryName(written);
    if (written.endsWith('/') || isLitter(name)) continue;
    if (files.has(name)) throw refuse('is in the zip twice. Zip the plugin again, with one.');
    unpackedBytes += record.uncompressedSize;
    if (unpackedBytes > zipLimits.unpackedMiB * 2 ** 20) {
      throw refuse(`takes the zip over the limit of ${zipLimits.unpackedMiB} MiB unpacked. Leave some assets out.`);
    }
    const { fileDataStart: start } = await reader.readLocalFileHeaderPromise(record, { minimal: true });
    files.set(name, { name, record, start, end: start + record.compressedSize });
  }
  return withoutOverlap([...files.values()]);
}

/** What macOS and Java's tools add to an archive. */
function isLitter(name: string): boolean {
  return /^(__MACOSX|META-INF)\/|\/__MACOSX\/|(^|\/)\.DS_Store$/i.test(name);
}

/** Entries that share their packed bytes are how a small zip unpacks to a huge one. */
function withoutOverlap(files: ZipEntry[]): ZipEntry[] {
  let previous: ZipEntry | undefined;
  for (const file of files.sort((a, b) => a.start - b.start)) {
    if (previous && file.record.relativeOffsetOfLocalHeader < previous.end) {
      throw new ZipProblem(
        `the entries ${quote(previous.name)} and ${quote(file.name)} overlap, as in a zip bomb. Build the plugin again.`,
      );
    }
    previous = file;
  }
  return files;
}

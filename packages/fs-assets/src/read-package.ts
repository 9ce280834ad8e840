import { isUtf8 } from 'node:buffer';
import { open } from 'node:fs/promises';
import { posix, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { type Entry, fromFdPromise, type ZipFile } from 'yauzl';
import type { AssetArchive } from './files/index.ts';
import { type Manifest, parseManifest } from './manifest.ts';
import { PackageError } from './package-error.ts';

export interface PluginPackage {
  /** As shown in messages: relative to the server folder, with forward slashes. */
  file: string;
  manifest: Manifest;
  /** The text of `.yeow/main.js`. */
  code: string;
  /** The text of `.yeow/main.js.map`. */
  sourceMap?: string;
  assets?: AssetArchive;
}

/** The largest unpacked size of each entry that is read into memory. */
export const entryLimitsMiB = { 'yeow.json': 1, '.yeow/main.js': 64 } as const;
const maxEntries = 100_000;
const rebuild = 'Build the plugin with "yeow build".';

/** Reads a plugin's manifest and code. The zip is closed on return, so it may then be replaced or removed. */
export async function readPluginPackage(serverDir: string, file: string): Promise<PluginPackage> {
  try {
    await using handle = await open(resolve(serverDir, file));
    if ((await handle.stat()).size === 0) throw new PackageError(`${file}: the file is empty. Copy or build it again.`);
    return await readZip(await fromFdPromise(handle.fd, { autoClose: false }), file);
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, file);
  }
}

async function readZip(zip: ZipFile, file: string): Promise<PluginPackage> {
  const refuse = (problem: string): PackageError => new PackageError(`${file}: ${problem}`);
  if (zip.entryCount > maxEntries) {
    throw refuse(`the zip has ${zip.entryCount} entries, over the limit of ${maxEntries}. Leave some out.`);
  }
  const entries = await listEntries(zip);
  const [root, otherRoot] = outermostRoots(entries.keys());
  if (root === undefined) throw refuse(`the zip has no yeow.json, so it is not a Yeow plugin. ${rebuild}`);
  if (otherRoot !== undefined) {
    throw refuse(`the zip holds several plugins (${root} and ${otherRoot}). Give each a zip of its own.`);
  }

  const readText = async (name: keyof typeof entryLimitsMiB): Promise<string> => {
    const entry = entries.get(root + name);
    if (!entry) throw refuse(`the zip has no ${name}. ${rebuild}`);
    if (entry.isEncrypted()) throw refuse('the zip is encrypted. Zip it again without a password.');
    if (!entry.canDecodeFileData()) {
      throw refuse(`${name} uses compression method ${entry.compressionMethod}. Zip it again with deflate.`);
    }
    if (entry.uncompressedSize > entryLimitsMiB[name] * 2 ** 20) {
      throw refuse(`${name} is over the limit of ${entryLimitsMiB[name]} MiB. Make it smaller.`);
    }
    // yauzl holds an entry to its declared size, but leaves the checksum to its caller.
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error(`${name} fails its checksum`);
    if (!isUtf8(bytes)) throw refuse(`${name} is not UTF-8. Save it as UTF-8, and zip it again.`);
    return new TextDecoder().decode(bytes);
  };

  const manifest = parseManifest(await readText('yeow.json'), file);
  if (entries.has(`${root}.yeow/dev.json`) && !entries.has(`${root}.yeow/main.js`)) {
    throw refuse(`this is a development build (.yeow/dev.json), which holds no code. ${rebuild}`);
  }
  return { file, manifest, code: await readText('.yeow/main.js') };
}

/** Keyed in lower case and without a leading `./`. yauzl has already turned backslashes into slashes. */
async function listEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileName.toLowerCase().replace(/^\.\//, '');
    if (!name.startsWith('__macosx/')) entries.set(name, entry);
  }
  return entries;
}

/** The shallowest folders that hold a manifest: `''` in a build, `name/` when someone zipped the folder around it. */
function outermostRoots(names: Iterable<string>): string[] {
  const manifests = [...names].filter((name) => posix.basename(name) === 'yeow.json');
  const roots = manifests.map((name) => name.slice(0, -'yeow.json'.length));
  const byDepth = Map.groupBy(roots, (root) => root.split('/').length);
  return byDepth.get(Math.min(...byDepth.keys())) ?? [];
}

function explain(error: NodeJS.ErrnoException, file: string): PackageError {
  if (error instanceof PackageError) return error;
  if (error.code === 'ENOENT') return new PackageError(`${file}: there is no such file. Check the path.`);
  if (error.syscall) {
    return new PackageError(`${file}: cannot read it (${error.code}). Make it a file that the server may read.`);
  }
  const cause = error.message.replace(/\. .*|\.$/s, '');
  return new PackageError(`${file}: not a zip, or a damaged or cut-off one (${cause}). Copy or build it again.`);
}

import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { AssetArchive, AssetRow } from './files/assets.ts';
import { type Manifest, parseManifest } from './manifest.ts';
import { PackageError } from './package-error.ts';
import { listFiles, loadZip, quote, type Zip, type ZipEntry, ZipProblem } from './zip.ts';

export interface PluginPackage {
  /** As shown in messages: relative to the server folder, with forward slashes. */
  file: string;
  manifest: Manifest;
  /** The text of `.yeow/main.js`. */
  code: string;
  /** The text of `.yeow/main.js.map`. */
  sourceMap?: string;
  assets?: AssetArchive;
  /** Built in memory from the operator's own project. It has no zip to read again, and needs no approval. */
  isDraft?: boolean;
}

/** The largest unpacked size of each entry that is read into memory. */
export const entryLimitsMiB = { 'yeow.json': 1, '.yeow/main.js': 64 } as const;
const sourceMapLimitMiB = 64;
const entriesPerTurn = 2000;
const rebuild = 'Build the plugin with "yeow build".';

export const manifestName = /(^|\/)yeow\.json$/i;
export const bukkitManifestName = /^(paper-)?plugin\.yml$/;

export function overLimit(name: keyof typeof entryLimitsMiB): string {
  return `${name} is over the limit of ${entryLimitsMiB[name]} MiB. Make it smaller.`;
}

/** Reads a plugin whole. The zip is closed on return, so it may then be replaced or removed. */
export async function readPluginPackage(serverDir: string, file: string): Promise<PluginPackage> {
  try {
    return await readZip(await loadZip(resolve(serverDir, file)), file);
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, file);
  }
}

async function readZip(zip: Zip, file: string): Promise<PluginPackage> {
  const { parts, assetRows } = await sortOut(await listFiles(zip));
  const readPart = (name: keyof typeof entryLimitsMiB): Promise<string> => {
    const entry = parts.get(name);
    if (!entry)
      throw new ZipProblem(`the zip has no ${name}. ${rebuild} If you zip it yourself, include hidden folders.`);
    if (entry.record.uncompressedSize > entryLimitsMiB[name] * 2 ** 20) throw new ZipProblem(overLimit(name));
    return readText(zip, entry, name);
  };

  const manifest = parseManifest(await readPart('yeow.json'), file);
  if (parts.has('.yeow/dev.json') && !parts.has('.yeow/main.js')) {
    throw new ZipProblem(`this is a development build (.yeow/dev.json), which holds no code. ${rebuild}`);
  }
  const plugin: PluginPackage = { file, manifest, code: await readPart('.yeow/main.js') };
  const map = parts.get('.yeow/main.js.map');
  // A plugin runs as well without its map.
  if (map && map.record.uncompressedSize <= sourceMapLimitMiB * 2 ** 20) {
    plugin.sourceMap = await readText(zip, map, '.yeow/main.js.map');
  }
  if (assetRows.length > 0) plugin.assets = { zip: zip.memory, index: `[${assetRows.join()}]` };
  return plugin;
}

/** Picks out the plugin's own parts, keyed in lower case, and its assets, each an `AssetRow` as JSON. */
async function sortOut(entries: ZipEntry[]): Promise<{ parts: Map<string, ZipEntry>; assetRows: string[] }> {
  const root = rootOf(entries);
  const parts = new Map<string, ZipEntry>();
  const assetRows: string[] = [];
  for (const [index, entry] of entries.entries()) {
    if (index % entriesPerTurn === entriesPerTurn - 1) await nextTurn();
    const name = entry.name.slice(root.length);
    if (!entry.name.startsWith(root) || !/^(yeow\.json$|\.yeow\/|assets\/)/i.test(name)) continue;
    const { record, start, end } = entry;
    if (record.isEncrypted()) throw new ZipProblem('the zip is encrypted. Zip it again without a password.');
    if (!record.canDecodeFileData()) {
      throw new ZipProblem(
        `${quote(name)} uses compression method ${record.compressionMethod}. Zip it again with deflate.`,
      );
    }
    if (/^assets\//i.test(name)) {
      const path = name.replace(/^assets/i, 'assets');
      const row: AssetRow = [path, start, end, record.isCompressed(), record.uncompressedSize, record.crc32];
      assetRows.push(JSON.stringify(row));
    } else if (parts.has(name.toLowerCase())) {
      throw new ZipProblem(`the entry ${quote(name)} is in the zip twice, in different letter case. Keep one.`);
    } else parts.set(name.toLowerCase(), entry);
  }
  return { parts, assetRows };
}

/** The shallowest folder that holds a manifest: `''` in a build, `name/` when someone zipped the folder around it. */
function rootOf(entries: ZipEntry[]): string {
  const manifests = entries.filter(({ name }) => manifestName.test(name));
  const roots = new Set(manifests.map(({ name }) => name.slice(0, -'yeow.json'.length)));
  const byDepth = Map.groupBy(roots, (root) => root.split('/').length);
  const [root, other] = byDepth.get(Math.min(...byDepth.keys())) ?? [];
  if (root === undefined) {
    throw new ZipProblem(
      entries.some(({ name }) => bukkitManifestName.test(name))
        ? 'this is a Bukkit or Paper plugin, with no yeow.json. Yeow cannot run Java plugins: remove it.'
        : `the zip has no yeow.json, so it is not a Yeow plugin. ${rebuild}`,
    );
  }
  if (other === undefined) return root;
  throw new ZipProblem(
    `the zip holds several plugins (${quote(root)} and ${quote(other)}). Give each a zip of its own.`,
  );
}

/** Unpacks on the thread pool and decodes as the chunks come, so that a large entry holds up no tick. */
async function readText({ reader }: Zip, { record }: ZipEntry, name: string): Promise<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, crc] = ['', 0];
  try {
    // yauzl holds an entry to its declared size, but leaves the checksum to its caller.
    for await (const chunk of await reader.openReadStreamPromise(record)) {
      crc = crc32(chunk, crc);
      text += decoder.decode(chunk, { stream: true });
    }
    text += decoder.decode();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw new Error(`${name}: ${message}`);
    throw new ZipProblem(`${name} is not UTF-8. Save it as UTF-8, and zip it again.`);
  }
  if (crc !== record.crc32) throw new Error(`${name} fails its checksum`);
  return text;
}

function explain(error: NodeJS.ErrnoException, file: string): PackageError {
  if (error instanceof PackageError) return error;
  if (error instanceof ZipProblem) return new PackageError(`${file}: ${error.message}`);
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR') {
    return new PackageError(`${file}: there is no such file. Check the path.`);
  }
  if (error.code === 'EISDIR') {
    return new PackageError(`${file}: this is a folder, not a zip. "yeow build" writes a project's zip into its dist.`);
  }
  if (error.syscall) {
    return new PackageError(`${file}: cannot read it (${error.code}). Make it a file that the server may read.`);
  }
  const cause = error.message.replace(/\. .*|\.$/s, '');
  return new PackageError(`${file}: not a zip, or a damaged or cut-off one (${cause}). Copy or build it again.`);
}

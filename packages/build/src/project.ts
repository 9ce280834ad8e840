import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { PackageError, parseJson, parseManifest } from '@yeow/fs-assets';
import { assetsFolderOf, type Contributor, LEGACY_MANIFEST, manifestIn } from './contributors.ts';
import { readDeclarations } from './declarations.ts';
import { legacyWorkers } from './legacy/workers.ts';

export const VERSION = /^[\w.+-]{1,64}$/;
export const WORKER_NAME = /^[\w-]{1,64}$/;
const ENTRY_FILES = ['src/index.ts', 'src/index.js'];

export interface WorkerEntry {
  readonly name: string;
  readonly entryFile: string;
  /** Its bundle's path among the project's assets. */
  readonly asset: string;
}

export interface Project extends Contributor {
  readonly manifestName: string;
  /** Whether it is laid out for Yeow 0.5. */
  readonly isLegacy: boolean;
  readonly zipName: string;
  readonly entryFile: string;
  readonly workers: readonly WorkerEntry[];
  /** What the zip keeps of the manifest. */
  readonly written: Readonly<Record<string, unknown>>;
}

type Refuse = (problem: string) => PackageError;

/** Checks a plugin project's layout and manifest, by the server's rules and the further ones of a build. */
export async function readProject(dir: string): Promise<Project> {
  const refuse: Refuse = (problem) => new PackageError(`${dir}: ${problem}`);
  if (!existsSync(dir)) throw refuse('there is no such folder. Give the folder of a plugin project.');

  const manifestName = manifestIn(dir) ?? 'yeow.json';
  const refuseField: Refuse = (problem) => refuse(`${manifestName} has ${problem}`);
  const bytes = await readFile(join(dir, manifestName)).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOTDIR') throw refuse('this is a file. Give the folder that holds yeow.json.');
    if (code !== 'ENOENT') throw refuse(`cannot read ${manifestName} (${code}). Make it a file that you may read.`);
    if (existsSync(join(dir, 'scripts/script-api.d.ts'))) {
      throw refuse("there is no yeow.json here, and scripts need no build. Copy them into a server's scripts folder.");
    }
    throw refuse('there is no yeow.json here. Add one, such as { "name": "homes", "version": "1.0.0" }.');
  });
  if (!isUtf8(bytes)) throw refuse(`${manifestName} is not UTF-8. Save it as UTF-8.`);

  const text = bytes.toString();
  if (!text.includes('"name"') && manifestIn(join(dir, 'example'))) {
    throw refuse('this is a library, which has no zip of its own. Give the folder of a plugin, such as its example.');
  }
  const { name, version } = parseManifest(text, dir, manifestName);
  if (version === '') throw refuseField('no "version". Add one, such as "version": "1.0.0".');
  if (!VERSION.test(version)) {
    throw refuseField(
      `a bad "version": ${JSON.stringify(version)}. It becomes part of a file name, ` +
        'so make it up to 64 letters, digits, ".", "_", "+" and "-".',
    );
  }

  const { $schema: _forEditors, ...written } = parseJson(text) as Record<string, unknown>;
  const realDir = await realpath(dir);
  const entryFile = ENTRY_FILES.map((file) => join(realDir, file)).find(existsSync);
  if (!entryFile) throw refuse("there is no src/index.ts or src/index.js. Put the plugin's code there.");

  const isLegacy = manifestName === LEGACY_MANIFEST;
  const workers = [...namedWorkers(written, refuseField), ...(isLegacy ? legacyWorkers(written, refuseField) : [])];
  return {
    ...readDeclarations(written, dir, manifestName),
    label: name,
    dir: realDir,
    // Without the version, so that a path that the plugin has stored still holds after an update.
    assetsFolder: assetsFolderOf(name),
    sourcePrefix: '',
    manifestName,
    isLegacy,
    zipName: `${name}-${version}.yeow.zip`,
    entryFile,
    workers: workers.map(({ name, entry, asset }) => {
      const path = typeof entry === 'string' && join(realDir, entry.replaceAll('\\', '/'));
      if (path && existsSync(path)) return { name, entryFile: path, asset };
      const worker = `the worker ${JSON.stringify(name)} at ${JSON.stringify(entry)}`;
      throw refuseField(`${worker}, where there is no file. Give its path from the project.`);
    }),
    written,
  };
}

function namedWorkers(manifest: Project['written'], refuse: Refuse): { name: string; entry: unknown; asset: string }[] {
  const workers = manifest.workers ?? {};
  if (typeof workers !== 'object' || Array.isArray(workers)) {
    throw refuse('bad "workers". Give each name its entry file, such as { "render": "src/render.ts" }.');
  }
  return Object.entries(workers).map(([name, entry]) => {
    if (WORKER_NAME.test(name)) return { name, entry, asset: `workers/${name}.js` };
    throw refuse(`the worker ${JSON.stringify(name)}. Name it with up to 64 letters, digits, "_" and "-".`);
  });
}

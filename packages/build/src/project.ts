import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { PackageError, parseJson, parseManifest } from '@yeow/fs-assets';
import { assetsFolderOf, type Contributor } from './contributors.ts';
import { readDeclarations } from './declarations.ts';

export interface Project extends Contributor {
  readonly zipName: string;
  readonly entryFile: string;
  /** Each worker's entry file, by its name. */
  readonly workers: ReadonlyMap<string, string>;
  /** All of `yeow.json`. */
  readonly written: Readonly<Record<string, unknown>>;
}

/** Checks a plugin project's layout and manifest, by the server's rules and the further ones of a build. */
export async function readProject(dir: string): Promise<Project> {
  const refuse = (problem: string): PackageError => new PackageError(`${dir}: ${problem}`);
  if (!existsSync(dir)) throw refuse('there is no such folder. Give the folder of a plugin project.');

  const bytes = await readFile(join(dir, 'yeow.json')).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOTDIR') throw refuse('this is a file. Give the folder that holds yeow.json.');
    if (code !== 'ENOENT') throw refuse(`cannot read yeow.json (${code}). Make it a file that you may read.`);
    throw refuse('there is no yeow.json here. Add one, such as { "name": "homes", "version": "1.0.0" }.');
  });
  if (!isUtf8(bytes)) throw refuse('yeow.json is not UTF-8. Save it as UTF-8.');

  const text = bytes.toString();
  const { name, version } = parseManifest(text, dir);
  if (version === '') throw refuse('yeow.json has no "version". Add one, such as "version": "1.0.0".');
  if (!/^[\w.+-]{1,64}$/.test(version)) {
    throw refuse(
      `yeow.json has a bad "version": ${JSON.stringify(version)}. It becomes part of a file name, ` +
        'so make it up to 64 letters, digits, ".", "_", "+" and "-".',
    );
  }

  const written = parseJson(text) as Record<string, unknown>;
  const realDir = await realpath(dir);
  const entryFile = join(realDir, 'src/index.ts');
  if (!existsSync(entryFile)) throw refuse("there is no src/index.ts. Put the plugin's code there.");

  return {
    ...readDeclarations(written, dir, 'yeow.json'),
    label: name,
    dir: realDir,
    // Without the version, so that a path that the plugin has stored still holds after an update.
    assetsFolder: assetsFolderOf(name),
    sourcePrefix: '',
    zipName: `${name}-${version}.yeow.zip`,
    entryFile,
    workers: readWorkers(written.workers ?? {}, realDir),
    written,
  };
}

function readWorkers(workers: unknown, dir: string): Map<string, string> {
  const refuse = (problem: string): PackageError => new PackageError(`${dir}: yeow.json has ${problem}`);
  if (typeof workers !== 'object' || workers === null || Array.isArray(workers)) {
    throw refuse('bad "workers". Give each name its entry file, such as { "render": "src/render.ts" }.');
  }
  const entries = Object.entries(workers).map(([name, file]): [string, string] => {
    const worker = `the worker ${JSON.stringify(name)}`;
    if (!/^[\w-]{1,64}$/.test(name)) throw refuse(`${worker}. Name it with up to 64 letters, digits, "_" and "-".`);
    const path = typeof file === 'string' && join(dir, file.replaceAll('\\', '/'));
    if (path && existsSync(path)) return [name, path];
    throw refuse(`${worker} at ${JSON.stringify(file)}, where there is no file. Give its path from the project.`);
  });
  return new Map(entries);
}

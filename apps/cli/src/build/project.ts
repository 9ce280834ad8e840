import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PackageError, parseJson, parseManifest } from '@yeow/fs-assets';

export interface Project {
  readonly zipName: string;
  readonly entryFile: string;
  /** The text of the zip's `yeow.json`. */
  readonly packagedManifest: string;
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
  const { permissions = [] } = written;
  if (!Array.isArray(permissions) || !permissions.every((node) => typeof node === 'string')) {
    throw refuse('yeow.json has bad "permissions". Make it a list of permission nodes, such as ["http:*"].');
  }

  const entryFile = join(dir, 'src/index.ts');
  if (!existsSync(entryFile)) throw refuse("there is no src/index.ts. Put the plugin's code there.");

  const manifest = { ...written, computedPermissions: [...new Set(permissions)] };
  return {
    zipName: `${name}-${version}.yeow.zip`,
    entryFile,
    packagedManifest: `${JSON.stringify(manifest, null, 2)}\n`,
  };
}

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import product from '../../../../package.json' with { type: 'json' };
import { type Names, namesFor } from './names.ts';
import { ProjectError } from './project-error.ts';
import type { Template } from './templates.ts';
import { placeScriptTypings } from './typings.ts';
import { specOf, type Tarball } from './vendor.ts';

const TEMPLATES_FOLDER = fileURLToPath(new URL('../../templates/', import.meta.url));

/** From the registry, at the versions that Yeow is tested with. */
const TOOLS = ['@types/node', 'typescript', 'vitest'] as const;

/** Writes a whole project, or nothing. It overwrites no file. */
export async function createProject(dir: string, template: Template, tarballs: readonly Tarball[]): Promise<Names> {
  const root = resolve(dir);
  const names = namesFor(basename(root), template.defaultDir);
  const layers = ['common', template.hasScripts ? 'common-scripts' : 'common-plugins', template.name];
  const texts = new Map(layers.flatMap((layer) => readLayer(layer, names)));

  const devDependencies = Object.fromEntries(
    [
      ...tarballs.map((tarball) => [tarball.name, specOf(tarball)]),
      ...[...TOOLS, ...(template.tools ?? [])].map((tool) => [tool, product.devDependencies[tool]]),
    ].sort(),
  );
  const manifest = { ...JSON.parse(texts.get('package.json') as string), devDependencies };
  texts.set('package.json', `${JSON.stringify(manifest, null, 2)}\n`);

  writeAllOrNone(root, [...texts, ...tarballs.map(({ path, bytes }) => [path, bytes] as const)]);
  if (template.hasScripts) await placeScriptTypings(root);
  return names;
}

/** npm leaves some dotfiles out of a package, so a leading `_` in `templates/` stands for a dot. */
function readLayer(layer: string, names: Names): [path: string, text: string][] {
  const folder = join(TEMPLATES_FOLDER, layer);
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [
      relative(folder, file).replace(/^_/, '.'),
      readFileSync(file, 'utf8').replace(/\{\{(name|packageName)\}\}/g, (_, key: keyof Names) => names[key]),
    ]);
}

function writeAllOrNone(root: string, files: readonly (readonly [string, string | Uint8Array])[]): void {
  const made: string[] = [];
  for (const [path, content] of files) {
    const file = join(root, path);
    try {
      const newFolder = mkdirSync(dirname(file), { recursive: true });
      if (newFolder) made.push(newFolder);
      // Made apart from its contents, so that half a file is removed, and someone else's never is.
      writeFileSync(file, '', { flag: 'wx' });
      made.push(file);
      writeFileSync(file, content);
    } catch (error) {
      for (const ours of made) rmSync(ours, { recursive: true, force: true });
      const { code } = error as NodeJS.ErrnoException;
      throw new ProjectError(`Cannot write ${file} (${code}), so nothing was created. Give another folder.`);
    }
  }
}

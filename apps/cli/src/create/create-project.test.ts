import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseManifest } from '@yeow/fs-assets';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import product from '../../../../package.json' with { type: 'json' };
import { folderWith } from '../cli.testkit.ts';
import { createProject } from './create-project.ts';
import { namesFor } from './names.ts';
import { findObstacle } from './room.ts';
import { findTemplate, TEMPLATES } from './templates.ts';
import { readJson, tarballsSaying } from './vendor.testkit.ts';

const [plugin] = TEMPLATES;
const tarballs = tarballsSaying('one');

test.each(TEMPLATES)('$name has its settings, and takes nothing of ours from a registry', async (template) => {
  const dir = join(await folderWith(), 'new/Sky Wars');
  await createProject(dir, template, tarballs);

  const { name, devDependencies, peerDependencies = {}, peerDependenciesMeta } = readJson(dir, 'package.json');
  expect(name).toBe('sky-wars');
  expect(devDependencies.vitest).toBe(product.devDependencies.vitest);
  for (const ours of ['yeow', '@yeow/api', '@yeow/testing']) {
    expect(devDependencies[ours]).toMatch(/^file:vendor\//);
    expect(readFileSync(join(dir, devDependencies[ours].slice('file:'.length)), 'utf8')).toBe(`${ours} one`);
  }
  for (const peer of Object.keys(peerDependencies)) expect(peerDependenciesMeta[peer]).toEqual({ optional: true });

  expect(readdirSync(dir)).toEqual(expect.arrayContaining(['.gitignore', '.vscode', 'README.md']));
  const texts = globSync('**/*.{md,json,ts,py}', { cwd: dir }).map((file) => readFileSync(join(dir, file), 'utf8'));
  expect(texts.join()).not.toMatch(/\{\{(name|packageName)/);
  for (const typings of ['scripts/script-api.d.ts', 'scripts/yeow.pyi']) {
    expect(existsSync(join(dir, typings))).toBe('hasScripts' in template);
  }
});

test('a fresh repository has room for a project', async () => {
  const dir = await folderWith({ '.git/HEAD': 'ref', LICENSE: 'MIT', '.DS_Store': '' });
  expect(findObstacle(dir)).toBeUndefined();
  const { name } = await createProject(dir, plugin, tarballs);
  expect(readJson(dir, 'yeow.json').name).toBe(name);
  expect(readFileSync(join(dir, 'LICENSE'), 'utf8')).toBe('MIT');
});

test.each([
  ['.', 'is not empty: it has "README.md". Give a new or empty folder.'],
  ['README.md', 'is a file'],
  ['README.md/inner', 'is a file, or inside one'],
  ['x'.repeat(300), 'ENAMETOOLONG'],
])('there is no room for one: %$', async (path, message) => {
  expect(findObstacle(join(await folderWith({ 'README.md': '' }), path))).toContain(message);
});

test.each(['.', 'a/b'])('a write that fails in %s takes back the others, and overwrites nothing', async (path) => {
  const dir = await folderWith({ LICENSE: 'MIT' });
  const clash = { name: 'x', path: path === '.' ? 'LICENSE' : '../../LICENSE', bytes: Buffer.from('theirs') };
  await expect(createProject(join(dir, path), plugin, [clash])).rejects.toThrow('(EEXIST), so nothing was created');
  expect(readdirSync(dir)).toEqual(['LICENSE']);
  expect(readFileSync(join(dir, 'LICENSE'), 'utf8')).toBe('MIT');
});

test.each([
  ['homes', 'homes', 'homes'],
  ['Sky Wars (2)', 'Sky-Wars-2', 'sky-wars-2'],
  ['cafe\u0301', 'café', 'cafe'],
  ['家', '家', 'fallback'],
  ['.hidden.', 'hidden', 'hidden'],
  ['!!!', 'fallback', 'fallback'],
  ['Yeow', 'my-Yeow', 'my-yeow'],
  ['nul.x', 'my-nul.x', 'nul.x'],
  ['events', 'events', 'my-events'],
  ['vitest', 'vitest', 'my-vitest'],
])('the folder %s gives the plugin %s and the package %s', (folder, name, packageName) => {
  expect(namesFor(folder, 'fallback')).toEqual({ name, packageName });
});

test('any folder gives names that Yeow and npm accept', async () => {
  const unit = fc.oneof(fc.constantFrom(...'aZ0._- \u0301ﬃ𝐀'), fc.string({ unit: 'binary', maxLength: 1 }));
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 100, size: 'max' }), (folder) => {
      const { name, packageName } = namesFor(folder, 'fallback');
      expect(parseManifest(JSON.stringify({ name }), folder).name).toBe(name);
      expect(packageName).toMatch(/^[a-z0-9][a-z0-9._-]{0,213}$/);
    }),
  );
});

test.each([
  ['script', ['script', 'ts', 'TypeScript', 'ts-script', 'script-ts', 'typescript script']],
  ['python', ['Python', 'py', 'python-script', 'script_py']],
  ['library', ['lib']],
])('%s has other spellings', (name, spellings) => {
  expect(spellings.map((typed) => findTemplate(typed).name)).toEqual(spellings.map(() => name));
});

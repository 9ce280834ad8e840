import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../cli.testkit.ts';
import { createProject } from './create-project.ts';
import { findTemplate } from './templates.ts';
import { upgradeProject } from './upgrade-project.ts';
import { readJson, tarballsSaying } from './vendor.testkit.ts';

const newer = tarballsSaying('two');
const specs = Object.fromEntries(newer.map(({ name, path }) => [name, `file:${path}`]));
const upgrade = (dir) => upgradeProject(dir, async () => newer);

test('new contents get new paths though the version is the same, and only the old tarballs go', async () => {
  const dir = await folderWith();
  await createProject(dir, findTemplate('script'), tarballsSaying('one'));
  await writeFiles(dir, { 'vendor/signs-1.0.0.tgz': '', 'scripts/script-api.d.ts': '', 'scripts/tsconfig.json': '{}' });
  const before = readJson(dir, 'package.json');

  expect(await upgrade(dir)).toBe(true);

  expect(before.devDependencies.yeow).not.toBe(specs.yeow);
  expect(readJson(dir, 'package.json')).toEqual({
    ...before,
    devDependencies: { ...before.devDependencies, ...specs },
  });
  const kept = ['signs-1.0.0.tgz', ...newer.map(({ path }) => basename(path))];
  expect(readdirSync(join(dir, 'vendor')).sort()).toEqual(kept.sort());
  expect(readFileSync(join(dir, 'scripts/script-api.d.ts'), 'utf8')).toContain('declare const world');
  expect(readJson(dir, 'scripts/tsconfig.json')).toEqual({});
});

test('the same Yeow changes nothing, but puts back a lost tarball', async () => {
  const dir = await folderWith();
  await createProject(dir, findTemplate('plugin'), newer);
  rmSync(join(dir, 'vendor'), { recursive: true });
  expect(await upgrade(dir)).toBe(false);
  expect(readdirSync(join(dir, 'vendor'))).toHaveLength(3);
});

test("a project made by hand gets the packages, and keeps its layout and its author's tarballs", async () => {
  const original = '\uFEFF{\r\n\t"dependencies": {"@yeow/api": "file:vendor/api.tgz"}\r\n}';
  const dir = await folderWith({ 'yeow.json': '{}', 'package.json': original, 'vendor/api.tgz': '' });
  await upgrade(dir);
  const { '@yeow/api': api, ...devDependencies } = specs;
  const expected = JSON.stringify({ dependencies: { '@yeow/api': api }, devDependencies }, null, '\t');
  expect(readFileSync(join(dir, 'package.json'), 'utf8')).toBe(`${expected}\n`.replaceAll('\n', '\r\n'));
  expect(existsSync(join(dir, 'vendor/api.tgz'))).toBe(true);
});

test.each([
  [undefined, 'Give the folder of a project that has a package.json'],
  ['{"name": "website"}', 'Give the folder of a Yeow project'],
  ['{"name": "x",}', 'package.json: a comma comes before the "}" at line 1'],
  ['[]', 'package.json: it is not an object'],
  ['{"devDependencies": "yeow"}', '"devDependencies" is not an object'],
  [Buffer.from('{"author": "Zoë"}', 'latin1'), 'it is not UTF-8'],
])('a package.json of %s is refused, and nothing is written', async (content, message) => {
  const dir = await folderWith({ 'package.json': content });
  await expect(upgrade(dir)).rejects.toThrow(message);
  expect(existsSync(join(dir, 'vendor'))).toBe(false);
});

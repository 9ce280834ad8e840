import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../cli.testkit.ts';
import { readLayout } from './layout.ts';

test.each([
  [['yeow.json'], true, false],
  [['src/index.ts'], true, false],
  [['yeow.config.json', 'src/index.js', 'scripts/a.js'], true, true],
  [['src/index.ts', 'scripts/a.js'], false, true],
])('a project with %j: plugin %s, scripts %s', async (files, hasPlugin, hasScripts) => {
  const dir = await folderWith(Object.fromEntries(files.map((file) => [file, ''])));
  expect(readLayout(dir)).toMatchObject({ hasPlugin, hasScripts });
});

test('a folder that is no project is named', async () => {
  const dir = await folderWith();
  expect(() => readLayout(dir)).toThrow(`${dir}: there is no yeow.json and no scripts folder here`);
  expect(() => readLayout(join(dir, 'typo'))).toThrow('typo: there is no such folder');
});

import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from './cli.testkit.ts';
import { installExamples } from './start.ts';

const example = (name, code = '') => ({
  [`${name}/yeow.json`]: JSON.stringify({ name, version: '1' }),
  [`${name}/src/index.ts`]: code,
});

test('examples are installed until one start has installed them all, and never again', async () => {
  const fixtures = await folderWith({ ...example('a'), ...example('b', '+'), 'prebuilt/yeow.json': '{}' });
  const server = await folderWith();
  const plugins = join(server, 'plugins/Yeow');
  await expect(installExamples(fixtures, server)).rejects.toThrow('b/src/index.ts');

  await writeFiles(fixtures, example('b'));
  await installExamples(fixtures, server);
  expect(await readdir(plugins)).toEqual(['a-1.yeow.zip', 'b-1.yeow.zip']);

  await rm(join(plugins, 'a-1.yeow.zip'));
  await installExamples(fixtures, server);
  expect(await readdir(plugins)).toEqual(['b-1.yeow.zip']);
});

import { readdir, readFile, rm } from 'node:fs/promises';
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

test("example scripts are copied, but never over or beside the operator's script of the same id", async () => {
  const fixtures = await folderWith({
    ...example('a'),
    'scripts/tsconfig.json': '{}',
    'scripts/arena/main.ts': 'example',
    'scripts/builder.js': 'example',
    'scripts/filter.js': 'example',
    'scripts/maze/main.ts': 'example',
  });
  const server = await folderWith({ 'scripts/builder.js': 'mine', 'scripts/Maze.js': 'mine' });
  await installExamples(fixtures, server);
  const scripts = join(server, 'scripts');
  const read = (file) => readFile(join(scripts, file), 'utf8');
  expect((await readdir(scripts)).sort()).toEqual(['Maze.js', 'arena', 'builder.js', 'filter.js']);
  expect([await read('arena/main.ts'), await read('builder.js')]).toEqual(['example', 'mine']);
});

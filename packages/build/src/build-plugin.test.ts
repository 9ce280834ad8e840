import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { PackageError, readPluginPackage } from '@yeow/fs-assets';
import { expect, test } from 'vitest';
import { folderWith, project, startNode } from '../../../apps/cli/src/cli.testkit.ts';
import { buildPlugin } from './index.ts';

async function build(files) {
  const dir = await folderWith({ ...project, ...files });
  const warnings = [];
  const zip = await buildPlugin(dir, join(dir, 'out'), (warning) => warnings.push(warning));
  const { manifest, code } = await readPluginPackage(dir, zip);
  const run = () => {
    const logged = [];
    runInNewContext(code, { console: { log: (value) => logged.push(value) }, _registerCallback: () => 'cb_1' });
    return logged;
  };
  return { dir, zip, manifest, warnings, run };
}

const source = (text) => ({ 'src/index.ts': text });
const manifest = (fields) => ({ 'yeow.json': JSON.stringify({ name: 'homes', version: '1', ...fields }) });

test('a project becomes a zip that the server reads, with one strict script', async () => {
  const built = await build({
    ...manifest({ version: '2.0.0-rc.1+7', permissions: ['http:*'], computedPermissions: ['fs:*'] }),
    ...source(`import { greeting } from './text';
      const same = (value: unknown) => value;
      @same class Decorated {}
      console.log(greeting);
      console.log((function (this: unknown) { return this; })());`),
    'src/text.ts': 'export const greeting: string = "héllo";',
  });
  expect(built.zip).toBe(join(built.dir, 'out/homes-2.0.0-rc.1+7.yeow.zip'));
  expect(built.manifest.computedPermissions).toEqual(['http:*']);
  expect(built.run()).toEqual(['héllo', undefined]);
  expect(built.warnings).toEqual([]);
});

test("@yeow/api is the project's own copy, or else the checkout's", async () => {
  const usesApi = source("import { postBatch } from '@yeow/api'; console.log(typeof postBatch);");
  expect((await build(usesApi)).run()).toEqual(['function']);
  const ownCopy = { 'node_modules/@yeow/api/index.js': 'export const postBatch = 1;' };
  expect((await build({ ...usesApi, ...ownCopy })).run()).toEqual(['number']);
});

test("a project anywhere gets the API's types, and the realm's globals only, from one line of tsconfig", async () => {
  const root = join(import.meta.dirname, '../../..');
  const { dir, run } = await build({
    'tsconfig.json': JSON.stringify({ extends: join(root, 'packages/api/tsconfig.plugin.json') }),
    ...source(`import { World } from '@yeow/api';
      console.log(new World('w').name);
      export const later = () => clearTimeout(setTimeout(() => new World('w').setTime('noon')));
      export const exit = () => process.exit();`),
  });
  expect(run()).toEqual(['w']);
  const { stdout } = await startNode([join(root, 'node_modules/typescript/bin/tsc')], { cwd: dir }).ended;
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^src.index\.ts\(3,.*'string' is not assignable to parameter of type 'number'/),
    expect.stringMatching(/^src.index\.ts\(4,.*Cannot find name 'process'/),
  ]);
});

test('an npm package may share its name with a Node built-in', async () => {
  const built = await build({
    ...source("import name from 'events'; console.log(name);"),
    'node_modules/events/index.js': 'module.exports = "from npm";',
  });
  expect(built.run()).toEqual(['from npm']);
});

test('doubtful code and unknown permissions are warned of', async () => {
  const { warnings } = await build({
    ...source('console.log({ a: 1, a: 2 });'),
    ...manifest({ permissions: ['fs:server.readFile', 'fs:server.readfile', 'http'] }),
  });
  expect(warnings).toEqual([
    expect.stringContaining('index.ts:1:21: warning: Duplicate key'),
    expect.stringContaining('warning: "fs:server.readfile" is no known permission'),
    expect.stringContaining('warning: "http" is no known permission'),
  ]);
});

test.each([
  ['src/index.ts:2:14: error: Unexpected ";"', source('\nlet é = "é" +;')],
  ['src/index.ts:1:8: error: "node:fs" is a Node built-in', source("import 'node:fs';")],
  ['"path" is a Node built-in, which needs the "node" permission', source("console.log(require('path'));")],
  ['src/index.ts:1:1: error: a plugin cannot use top-level await', source('await 1;')],
  ['cannot find "./gone". Check the path.', source("import './gone';")],
  ['cannot find "gone". Install it', source("import 'gone';")],
  ['@yeow/api has no "Nope"', source("import { Nope } from '@yeow/api'; Nope();")],
  ['yeow.json is not UTF-8', { 'yeow.json': Buffer.from('{"author": "Zoé"}', 'latin1') }],
  ['is a URL', source("import 'https://example.invalid/a.js';")],
  ['there is no src/index.ts', source(undefined)],
  ['there is no yeow.json', { 'yeow.json': undefined }],
  ['at line 1, column 10', { 'yeow.json': '{"name": homes}' }],
  ['reserved', manifest({ name: 'yeow' })],
  ['has no "version"', manifest({ version: undefined })],
  ['bad "version": "../1"', manifest({ version: '../1' })],
  ['bad "permissions"', manifest({ permissions: 'http:*' })],
  ['over the limit of 1 MiB', manifest({ description: 'x'.repeat(2 ** 20) })],
  ['yeow-dev has no "Nope"', source("import { Nope } from 'yeow-dev'; Nope();")],
  ['bad "depends"', manifest({ depends: 'economy' })],
  ['bad "workers"', manifest({ workers: ['src/index.ts'] })],
  ['the worker "../w". Name it', manifest({ workers: { '../w': 'src/index.ts' } })],
  ['at "src/gone.ts", where there is no file', manifest({ workers: { w: 'src/gone.ts' } })],
  ['would replace assets/workers/w.js', { ...manifest({ workers: { w: 'src/index.ts' } }), 'assets/workers/w.js': '' }],
  ['bad "native"', manifest({ native: [{ serviceId: 'render' }] })],
  ['"native" lists "gone"', manifest({ native: [{ serviceId: 'render', files: ['gone'] }] })],
  ['this is not a folder', { assets: '' }],
  ['cannot have a backslash', { 'assets/a\\b': '' }],
  [
    'lib: cannot read yeow.json',
    {
      ...source("import 'lib';"),
      'node_modules/lib/package.json': '{"name": "lib"}',
      'node_modules/lib/index.js': '',
      'node_modules/lib/yeow.json': '{',
    },
  ],
  ['cannot write it', { out: 'a file' }],
])('a failed build writes nothing and says: %s', async (message, files) => {
  const dir = await folderWith({ ...project, ...files });
  const error = await buildPlugin(dir, join(dir, 'out/zips')).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PackageError);
  expect(error.message.startsWith(dir)).toBe(true);
  expect(error.message).toContain(message);
  expect(existsSync(join(dir, 'out/zips'))).toBe(false);
});

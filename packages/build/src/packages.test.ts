import { createHash } from 'node:crypto';
import { mkdir, readFile, symlink, truncate } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { readPluginPackage } from '@yeow/fs-assets';
import { Assets } from '@yeow/fs-assets/files';
import { expect, test } from 'vitest';
import { folderWith, project } from '../../../apps/cli/src/cli.testkit.ts';
import { buildPlugin } from './index.ts';

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([file, content]) => [`${folder}/${file}`, content]));
const library = (folder, fields, files) => under(folder, { 'package.json': JSON.stringify(fields), ...files });

/** Builds the project in the folder `at` of a new one, which has these files and symbolic links. */
async function build(files, links = {}, at = 'homes') {
  const root = await folderWith(under(at, { ...project, ...files }));
  const dir = join(root, at);
  for (const [link, target] of Object.entries(links)) {
    await mkdir(dirname(join(dir, link)), { recursive: true });
    await symlink(join(dir, target), join(dir, link));
  }
  const said = [];
  const zip = await buildPlugin(dir, join(dir, 'dist'), (message) => said.push(message));
  const pack = await readPluginPackage(dir, zip);
  const run = (code = pack.code, globals = {}) => {
    const logged = [];
    runInNewContext(code, { console: { log: (...values) => logged.push(...values) }, ...globals });
    return logged;
  };
  return { ...pack, root, said, run, assets: new Assets(pack.assets), bytes: await readFile(zip) };
}

const signs = (version, folder) =>
  library(
    folder,
    { name: '@acme/signs', version, main: 'dist/index.js', peerDependencies: { '@yeow/api': '*' } },
    {
      'dist/package.json': '{"type": "commonjs"}',
      'dist/index.js': "exports.path = require('yeow-dev').getAssetsPath('name.txt');",
      'assets/name.txt': `signs ${version}`,
      'yeow.config.json': '{"permissions": ["http:*", "fs:server.list"]}',
    },
  );

const STORE = 'node_modules/.pnpm/signs@1/node_modules/@acme/signs';
const family = {
  'yeow.json': JSON.stringify({
    name: 'homes',
    version: '1',
    permissions: ['http:*'],
    depends: ['economy'],
    softDepends: ['maps'],
    workers: { render: 'src/render.ts' },
    native: [{ serviceId: 'tool', files: ['./bin\\tool'], source: 'tool.c' }],
  }),
  'package.json': '{"dependencies": {"unused": "1"}}',
  'src/index.ts': `import { getAssetsPath } from '@yeow/api';
    import { path } from '@acme/signs';
    import { paths } from 'shops';
    console.log(getAssetsPath('name.txt'), path, ...paths);`,
  'src/render.ts': "import { getAssetsPath } from 'yeow-dev'; console.log(getAssetsPath('name.txt'));",
  'assets/name.txt': 'homes',
  'assets/bin/tool': Buffer.from([0, 255, 13, 10]),
  ...signs('1.0.0', STORE),
  ...signs('2.0.0', '../shops/node_modules/@acme/signs'),
  ...library(
    '../shops',
    { name: 'shops', browser: { './disk.js': false } },
    {
      'index.js': `import Yeow from '@yeow/api'; import { path } from '@acme/signs'; import disk from './disk.js';
        export const paths = [Yeow.getAssetsPath('name.txt'), disk && path];`,
      'disk.js': '',
      'assets/name.txt': 'shops',
    },
  ),
  ...library('node_modules/unused', { name: 'unused' }, { 'yeow.json': '{}', 'assets/name.txt': 'unused' }),
};
const familyLinks = { 'node_modules/@acme/signs': STORE, 'node_modules/shops': '../shops' };

test('each package reads its own assets: transitive, linked, and in two versions', async () => {
  const { run, assets, manifest, said } = await build(family, familyLinks);
  const paths = run();
  expect(paths).toEqual(Array(4).fill(expect.stringMatching(/^assets\/[0-9a-f]{8}\/name\.txt$/)));
  expect(paths.map((path) => String(assets.read(path)))).toEqual(['homes', 'signs 1.0.0', 'shops', 'signs 2.0.0']);
  expect(assets.list('assets').filter((path) => path.endsWith('name.txt'))).toHaveLength(5);

  const own = dirname(paths[0]);
  expect(run(String(assets.read(`${own}/workers/render.js`)))).toEqual([paths[0]]);
  const sum = createHash('sha256').update(family['assets/bin/tool']).digest('hex');
  expect(manifest).toMatchObject({
    computedPermissions: ['http:*', 'fs:server.list'],
    depends: ['economy'],
    softDepends: ['maps'],
    native: [{ serviceId: 'tool', files: [{ [`${own}/bin/tool`]: sum }], source: 'tool.c' }],
  });
  expect(said).toEqual(['1.0.0', '2.0.0'].map((version) => `@acme/signs@${version} asks for http:*, fs:server.list`));
});

test('the same source gives the same bytes in another folder, and they name no folder of this machine', async () => {
  const here = await build(family, familyLinks);
  const there = await build(family, familyLinks, 'far/100% #away/plugin');
  expect(there.code).toBe(here.code);
  expect(there.bytes.equals(here.bytes)).toBe(true);
  expect(here.code).not.toMatch(/\.\.\/|\.pnpm|packages\/api/);

  const { sources, ...rest } = JSON.parse(here.sourceMap);
  expect(Object.keys(rest).sort()).toEqual(['mappings', 'names', 'version']);
  expect(sources.filter((source) => !/^@yeow\/api(\/src\/[\w/-]+\.ts)?$/.test(source)).sort()).toEqual([
    '@acme/signs/dist/index.js',
    '@acme/signs/dist/index.js',
    'shops/index.js',
    'src/index.ts',
  ]);
});

test('getAssetsPath is the same however it is imported, and never climbs out', async () => {
  const { run } = await build({
    'src/index.ts': `import api, * as all from '@yeow/api';
      import { Yeow, getAssetsPath } from '@yeow/api';
      import * as dev from 'yeow-dev';
      console.log(new Set([getAssetsPath, ...[api, all, all.Yeow, Yeow, dev].map((from) => from.getAssetsPath)]).size);
      console.log(api.World === all.World);
      console.log(...['', '/a//b/', './a/../b', '../../x', 'a\\\\b\\\\'].map((path) => getAssetsPath(path).slice(15)));`,
  });
  expect(run()).toEqual([1, true, '', '/a/b/', '/b', '/x', '/a/b/']);
});

test('what a plugin does not use of the API stays out of its bundle', async () => {
  const { code } = await build({ 'src/index.ts': "import { log } from '@yeow/api'; log.info();" });
  expect(code).toContain('Logger');
  expect(code).not.toMatch(/World|assetsPathIn/);
});

test("assets are copied verbatim, through links, without litter or a plain library's", async () => {
  const kept = { '.hidden': 'a\r\n', 'naïve/世界 😀.txt': '\uFEFFb', empty: '' };
  const { assets, run } = await build(
    {
      ...under('assets', { ...kept, '.DS_Store': '', 'naïve/Thumbs.db': '', '._empty': '' }),
      ...library('node_modules/plain', { name: 'plain' }, { 'index.js': '', 'assets/logo.png': '' }),
      '../maps/lobby': 'c',
      'src/index.ts': "import 'plain'; import { getAssetsPath } from 'yeow-dev'; console.log(getAssetsPath('/'));",
    },
    { 'assets/maps': '../maps' },
  );
  const [own] = run();
  const found = assets.list('assets').map((path) => [path.replace(own, ''), String(assets.read(path))]);
  expect(Object.fromEntries(found)).toEqual({ ...kept, 'maps/lobby': 'c' });
});

test.each([
  ['a link to nothing', { 'assets/gone': 'gone' }],
  ['leads to a folder that holds it', { 'assets/loop': 'assets' }],
  ['leads out of its package', { [`${STORE}/assets/secret`]: 'yeow.json' }],
])('a link among the assets is refused if it is %s', async (message, links) => {
  await expect(build(family, { ...familyLinks, ...links })).rejects.toThrow(message);
});

test('assets over the limit are refused before they are read', async () => {
  const dir = await folderWith({ ...project, 'assets/huge': '' });
  await truncate(join(dir, 'assets/huge'), 2 ** 32);
  await expect(buildPlugin(dir, dir)).rejects.toThrow('assets/huge: this takes the assets over the limit of');
});

test("a dependency may ask for node, which leaves Node's modules out and lets optional add-ons be absent", async () => {
  const { run, code, said } = await build({
    'src/index.ts': "import { found } from 'driver'; console.log(...found, import.meta.url);",
    ...library(
      'node_modules/driver',
      { name: 'driver', version: '3.0.0' },
      {
        'yeow.json': '{"permissions": ["node"]}',
        'index.js': `exports.found = [require('path').posix.sep];
          try { require('absent'); } catch { exports.found.push('no package'); }
          try { require('./fast.node'); } catch { exports.found.push('no add-on'); }`,
        'fast.node': '\0',
      },
    ),
  });
  const globals = { require: createRequire(import.meta.url), __yeowImportMeta: { url: 'file:///main.js' } };
  expect(run(code, globals)).toEqual(['/', 'no package', 'no add-on', 'file:///main.js']);
  expect(said).toEqual([
    expect.stringContaining('warning: fast.node is a native add-on'),
    'driver@3.0.0 asks for node',
  ]);
});

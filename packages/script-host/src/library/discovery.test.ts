import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { discover } from './discovery.ts';
import { manifest, serverFolder } from './library.testkit.ts';
import { nameIn } from './names.ts';

async function findings({ dir }) {
  const { scripts, strays } = await discover(dir);
  const found = [...scripts.values()].map((it) => it.fault ?? `${it.id}: ${nameIn(dir, it.entry)}`);
  return [...found, ...strays.map(({ notice }) => notice)];
}

const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));

test('scripts are files and folders, in the order of their ids whatever the case', async () => {
  expect(
    await findings(serverFolder(empty('a-b.js', 'a.TS', 'B/Main.mjs', 'B/other.js', 'c.v2.mts', 'é x.js'))),
  ).toEqual([
    'a: scripts/a.TS',
    'a-b: scripts/a-b.js',
    'B: scripts/B/Main.mjs',
    'c.v2: scripts/c.v2.mts',
    'é x: scripts/é x.js',
  ]);
});

test('what editors and tools leave behind is passed over in silence', async () => {
  const files = empty(
    ...['.a.js', '.#a.js', '#a.js#', 'a.js~', '.a.js.swp', 'a.js.bak', 'a.js___jb_tmp___', '4913', 'Thumbs.db'],
    ...['a.d.ts', 'a.js.map', 'package.json', 'tsconfig.json', 'README.md'],
    ...['node_modules/main.js', '.git/main.js', '__MACOSX/a.js', '_shared/b.js'],
  );
  expect(await findings(serverFolder(files))).toEqual([]);
});

test.each([
  ['scripts/main.js', 'scripts/main.js'],
  ['main.js', 'scripts/main.js'],
  ['scripts/main', 'scripts/main.js'],
  ['scripts/main.js', 'scripts/main.ts'],
  ['scripts\\Main.js', 'Scripts/main.js'],
  ['./index.js', 'index.js'],
])("a pack's entry %j is %s", async (entry, file) => {
  const folder = serverFolder({ 'p/manifest.json': manifest(entry), [`p/${file}`]: '' });
  expect(await findings(folder)).toEqual([`p: scripts/p/${file}`]);
});

test('a manifest may have a BOM, comments and trailing commas', async () => {
  const text = '\uFEFF// mine\r\n{ "modules": [ /* one */ { "type": "script", "entry": "scripts/a.js", }, ], }';
  expect(await findings(serverFolder({ 'p/Manifest.json': text, 'p/scripts/a.js': '' }))).toEqual([
    'p: scripts/p/scripts/a.js',
  ]);
});

test.each([
  ['scripts/A and scripts/a.js have the same id', empty('a.js', 'A/main.js')],
  ['scripts/a: main.js and main.ts are both entries', empty('a/main.js', 'a/main.ts')],
  ['scripts/a: the folder has no main.js', empty('a/b.js')],
  ['scripts/a/manifest.json:2:3: this is not JSON', { 'a/manifest.json': '{\n  modules: [] }' }],
  ['this is not JSON', empty('a/manifest.json')],
  ['scripts/a/manifest.json: "modules" must be a list', { 'a/manifest.json': '{ "modules": {} }' }],
  ['scripts/a/manifest.json: no module is of type "script"', { 'a/manifest.json': 'null' }],
  ['scripts/a/manifest.json: the script module has no "entry"', { 'a/manifest.json': manifest(undefined) }],
  ['scripts/a/manifest.json: the entry "b.js" is no .js or .ts file', { 'a/manifest.json': manifest('b.js') }],
  ['scripts/a.mcpack: an archive is not read', empty('a.mcpack')],
  ['scripts/a.ZIP: an archive is not read', empty('a.ZIP')],
  ['scripts/a.js and scripts/a.py have the same id', empty('a.js', 'a.py')],
  ['scripts/a: main.py and main.ts are both entries', empty('a/main.py', 'a/main.ts')],
  ["scripts/a.py.txt: a Python script's name must end in .py", empty('a.py.txt')],
  ["scripts/a.js.txt: a script's name must end in .js or .ts", empty('a.js.txt')],
  ['scripts/manifest.json: a behaviour pack needs a folder', empty('manifest.json')],
])('it says %j', async (expected, files) => {
  expect(await findings(serverFolder(files))).toEqual([expect.stringContaining(expected)]);
});

test('a link to nothing is named', async () => {
  const folder = serverFolder(empty('README.md'));
  symlinkSync('gone.js', folder.path('a.js'));
  expect(await findings(folder)).toEqual([expect.stringContaining('scripts/a.js: it is a link to')]);
});

import { rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readPluginPackage } from '@yeow/fs-assets';
import { Assets } from '@yeow/fs-assets/files';
import { expect, test } from 'vitest';
import { folderWith, project, writeFiles } from '../../../apps/cli/src/cli.testkit.ts';
import { buildInMemory, buildPlugin, PluginBuilder } from './index.ts';

const manifest = (fields) => JSON.stringify({ name: 'homes', version: '1', ...fields });
const failureOf = (builder) => builder.build().then(expect.unreachable, (error) => error.message);

function contentsOf(pack) {
  const assets = new Assets(pack.assets);
  return { ...pack, assets: Object.fromEntries(assets.list('assets').map((path) => [path, assets.read(path)])) };
}

test('a build in memory is the package that the server reads from the zip, which keeps no $schema', async () => {
  const dir = await folderWith({
    ...project,
    'yeow.json': manifest({ $schema: './schema.json', workers: { w: 'src/index.ts' } }),
    'assets/cafe\u0301.txt': 'menu',
    'assets/empty': '',
  });
  const { pack, parts } = await buildInMemory(dir);
  await buildPlugin(dir, dir);
  expect(contentsOf(pack)).toEqual(contentsOf(await readPluginPackage(dir, 'homes-1.yeow.zip')));
  expect(Object.keys(contentsOf(pack).assets)).toHaveLength(3);
  expect(parts.manifest).not.toContain('$schema');
});

test('a rebuild sees changes to code, manifest and libraries', async () => {
  const dir = await folderWith({
    ...project,
    'src/index.ts': "import 'lib';",
    'node_modules/lib/package.json': '{"name": "lib"}',
    'node_modules/lib/yeow.json': '{"permissions": ["http:*"]}',
    'node_modules/lib/index.js': 'console.log("from lib");',
  });
  await using builder = new PluginBuilder(dir);
  expect((await builder.build()).pack.manifest.computedPermissions).toEqual(['http:*']);
  expect(builder.inputs.files).toContain(join(dir, 'node_modules/lib/index.js'));
  expect(builder.inputs.folders).toEqual([join(dir, 'assets'), join(dir, 'node_modules/lib/assets')]);

  await writeFiles(dir, { 'node_modules/lib/yeow.json': '{' });
  expect(await failureOf(builder)).toContain('cannot read yeow.json');
  expect(builder.inputs.files).toContain(join(dir, 'node_modules/lib/yeow.json'));

  await writeFiles(dir, { 'src/index.ts': "import 'node:fs';", 'yeow.json': manifest({ permissions: ['node'] }) });
  const [{ pack }, again] = await Promise.all([builder.build(), builder.build()]);
  expect(pack.manifest.computedPermissions).toEqual(['node']);
  expect(pack.code).not.toContain('from lib');
  expect(again.pack).toEqual(pack);
  expect(builder.inputs.files).not.toContain(join(dir, 'node_modules/lib/index.js'));
});

test('a failed build names what would mend it, and the same builder then succeeds', async () => {
  const dir = await folderWith({ 'yeow.json': '{' });
  await using builder = new PluginBuilder(dir);
  expect(await failureOf(builder)).toContain('not valid JSON');
  expect(builder.inputs.files).toContain(join(dir, 'yeow.json'));
  expect(builder.inputs.folders).toContain(join(dir, 'src'));

  await writeFiles(dir, { ...project, 'src/index.ts': "import './a';\n\timport './gone';", 'src/a.ts': '' });
  expect((await failureOf(builder)).split('\n')).toEqual([
    `${join(dir, 'src/index.ts')}:2:9: error: cannot find "./gone". Check the path.`,
    "  2 |   import './gone';",
    '    |          ^^^^^^^^',
  ]);
  expect(builder.inputs.files).toEqual(
    expect.arrayContaining(['a', 'gone'].map((name) => join(dir, `src/${name}.ts`))),
  );

  await writeFiles(dir, { 'src/gone.ts': 'console.log("back");' });
  expect((await builder.build()).pack.code).toContain('back');
  await rm(join(dir, 'src/index.ts'));
  await symlink('gone.ts', join(dir, 'src/index.js'));
  expect((await builder.build()).pack.code).toContain('back');
});

test('a code frame is short, and has no escapes', async () => {
  const dir = await folderWith({
    ...project,
    'src/index.ts': `${'0;'.repeat(500)}"\x1b[2J" +;${'0;'.repeat(500)}\r\n`,
  });
  const [, line, mark] = (await buildInMemory(dir).catch((error) => error.message)).split('\n');
  expect(line.length).toBeLessThan(170);
  expect(line).not.toContain('\x1b');
  expect(line.slice(mark.indexOf('^') - 1, mark.length)).toBe('+;');
});

test("a debugger's map names the real files", async () => {
  const dir = await folderWith(project);
  const { pack } = await buildInMemory(dir, { forDebugger: true });
  expect(JSON.parse(atob(/base64,(.*)\n$/.exec(pack.code)[1]))).toMatchObject({
    sources: [pathToFileURL(join(dir, 'src/index.ts')).href],
    sourcesContent: [project['src/index.ts']],
    x_yeow_names: ['src/index.ts'],
  });
});

test("a library's example, inside it, gets the library's assets and permissions", async () => {
  const dir = await folderWith({
    'package.json': '{"name": "signs", "exports": "./index.js"}',
    'yeow.json': '{"permissions": ["http:*"]}',
    'index.js': 'console.log(1);',
    'assets/font.txt': 'font',
    'example/yeow.json': project['yeow.json'],
    'example/src/index.ts': "import 'signs';",
  });
  const { pack } = await buildInMemory(join(dir, 'example'));
  expect(pack.manifest.computedPermissions).toEqual(['http:*']);
  expect(Object.values(contentsOf(pack).assets).map(String)).toEqual(['font']);
  await expect(buildInMemory(dir)).rejects.toThrow('this is a library, which has no zip of its own');
});

test('a project of scripts is told that it needs no build', async () => {
  await expect(buildInMemory(await folderWith({ 'scripts/script-api.d.ts': '' }))).rejects.toThrow('need no build');
});

test('a plugin around the project shares its code, and neither its assets nor its permissions', async () => {
  const dir = await folderWith({
    'package.json': '{"name": "outer"}',
    'yeow.json': manifest({ name: 'outer', permissions: ['node'] }),
    'src/shared.ts': 'console.log(1);',
    'assets/font.txt': 'font',
    'inner/yeow.json': project['yeow.json'],
    'inner/src/index.ts': "import '../../src/shared.ts';",
  });
  const { pack } = await buildInMemory(join(dir, 'inner'));
  expect(pack.manifest.computedPermissions).toEqual([]);
  expect(pack.assets).toBeUndefined();
});

test("the API's tsconfig need not be installed, and makes no difference to what runs", async () => {
  const build = async (base) => {
    const code = "import { path } from '@yeow/api'; console.log(path, class { field: string; });";
    return buildInMemory(
      await folderWith({ ...project, 'src/index.ts': code, 'tsconfig.json': JSON.stringify({ extends: base }) }),
    );
  };
  const absent = await build('@yeow/api/tsconfig.plugin.json');
  const present = await build(join(import.meta.dirname, '../../api/tsconfig.plugin.json'));
  expect(absent.warnings).toEqual([]);
  const codeOf = ({ pack }) => pack.code.replace(/^("use strict";\n)+/, 'strict');
  expect(codeOf(absent)).toBe(codeOf(present));
  expect((await build('./gone.json')).warnings).toEqual([expect.stringContaining('gone.json')]);
});

import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findPluginFiles, PackageError, readPluginPackage, writePluginZip } from './index.ts';

const file = 'plugins/a.yeow.zip';
const plugin = { 'yeow.json': '{"name": "a", "version": "1"}', '.yeow/main.js': 'console.log("héllo")' };
const under = (folder) => Object.fromEntries(Object.entries(plugin).map(([name, text]) => [folder + name, text]));

let dir;
beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), 'yeow-zips-'));
  return () => rm(dir, { recursive: true });
});
afterEach(() => vi.useRealTimers());

async function read(entries, alter = (bytes) => bytes) {
  const path = join(dir, file);
  await writePluginZip(path, entries);
  await writeFile(path, alter(await readFile(path)));
  return readPluginPackage(dir, file);
}

/** Changes a field of the zip's first directory record, which is that of main.js. */
const patchRecord = (offset, value) => (bytes) => {
  bytes.writeUInt16LE(value, bytes.indexOf('PK\x01\x02') + offset);
  return bytes;
};
const rename = (from, to) => (bytes) => Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');

test.each([
  ['as built', plugin],
  ['in a wrapping folder', under('a-1/')],
  ['from macOS', { ...under('a/'), '__MACOSX/a/._yeow.json': 'x', '__MACOSX/yeow.json': 'x' }],
  ['with backslashes', under('wrap/'), (bytes) => rename('wrap/', 'wrap\\')(rename('.yeow/', '.yeow\\')(bytes))],
  ['with ./ prefixes', under('#/'), rename('#/', './')],
  ['in other letter case', plugin, rename('yeow.json', 'Yeow.JSON')],
  ['with a manifest among its assets', { ...plugin, 'assets/0/yeow.json': '{}' }],
  [
    'with BOMs',
    { 'yeow.json': `\uFEFF${plugin['yeow.json']}\r\n`, '.yeow/main.js': `\uFEFF${plugin['.yeow/main.js']}` },
  ],
])('a zip %s loads', async (_, entries, alter) => {
  expect(await read(entries, alter)).toMatchObject({
    file,
    manifest: { name: 'a', version: '1' },
    code: plugin['.yeow/main.js'],
  });
});

test.each([
  ['the file is empty', plugin, () => ''],
  ['not a zip', plugin, () => '<html>404</html>'],
  ['cut-off', plugin, (bytes) => bytes.subarray(0, -30)],
  ['damaged', plugin, (bytes) => bytes.fill(0xff, 43, 50)],
  ['fails its checksum', plugin, patchRecord(16, 0)],
  ['too many bytes', plugin, patchRecord(24, 1)],
  ['is encrypted', plugin, patchRecord(8, 1)],
  ['compression method 12', plugin, patchRecord(10, 12)],
  ['.yeow/main.js is over the limit of 64 MiB', plugin, patchRecord(26, 0x0401)],
  ['yeow.json is over the limit of 1 MiB', { ...plugin, 'yeow.json': ' '.repeat(2 ** 20 + 1) }],
  ['has no yeow.json', {}],
  ['has no .yeow/main.js', { 'yeow.json': plugin['yeow.json'], 'src/index.ts': '' }],
  ['development build', { 'yeow.json': plugin['yeow.json'], '.yeow/dev.json': '{}' }],
  ['several plugins', { ...under('a/'), ...under('b/') }],
  ['yeow.json has no "name"', { ...plugin, 'yeow.json': '{}' }],
])('a refusal names the file and says: %s', async (message, entries, alter) => {
  const error = await read(entries, alter).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PackageError);
  expect(error.message).toMatch(/^plugins\/a.yeow.zip: [^\n]+\.$/);
  expect(error.message).toContain(message);
});

test('a missing file says so', async () => {
  await expect(readPluginPackage(dir, file)).rejects.toThrow(`${file}: there is no such file`);
  await expect(readPluginPackage(dir, '.')).rejects.toThrow('.: this is a folder, not a zip');
});

test('no read leaves the zip open, whether it succeeds or fails', async () => {
  await read(plugin);
  const before = (await readdir('/dev/fd')).length;
  await read(plugin);
  await expect(read(plugin, patchRecord(24, 1))).rejects.toThrow();
  await expect(read(plugin, () => 'text')).rejects.toThrow();
  expect(await readdir('/dev/fd')).toHaveLength(before);
});

test('the same entries give the same bytes, in any order and at any time', async () => {
  await writePluginZip(join(dir, '1.zip'), plugin);
  vi.setSystemTime('2040-06-01');
  await writePluginZip(join(dir, '2.zip'), Object.fromEntries(Object.entries(plugin).reverse()));
  expect(await readFile(join(dir, '2.zip'))).toEqual(await readFile(join(dir, '1.zip')));
  expect(await readdir(dir)).toEqual(['1.zip', '2.zip']);
});

test('zips are found in both plugin folders, sorted, and no deeper', async () => {
  expect(await findPluginFiles(dir)).toEqual({ zips: [], strays: [] });
  await mkdir(join(dir, 'plugins/Yeow/folder.yeow.zip'), { recursive: true });
  const zips = ['plugins/Yeow/a.YEOW.ZIP', 'plugins/Yeow/b.yeow.zip', 'plugins/c.yeow.zip'];
  const others = [
    'plugins/d.JAR',
    'plugins/c.yeow (1).zip',
    'plugins/c.yeow.zip.off',
    'plugins/._c.yeow.zip',
    'plugins/Yeow/folder.yeow.zip/e.yeow.zip',
  ];
  for (const name of [...others, ...zips.toReversed()]) await writeFile(join(dir, name), '');
  expect(await findPluginFiles(dir)).toEqual({ zips, strays: ['plugins/c.yeow (1).zip', 'plugins/d.JAR'] });
});

test.each(['yeow.json', '.yeow/main.js'])('%s in another encoding is refused, not garbled', async (name) => {
  const latin1 = Buffer.from('{"name": "a", "author": "Zoé"}', 'latin1');
  await expect(read({ ...plugin, [name]: latin1 })).rejects.toThrow(`${file}: ${name} is not UTF-8`);
});

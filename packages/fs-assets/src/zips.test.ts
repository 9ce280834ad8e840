import { createHash, randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeEach, expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { Assets } from './files/index.ts';
import { findPluginFiles, readPluginPackage } from './index.ts';

const file = 'plugins/a.yeow.zip';
const bare = { 'yeow.json': '{"name": "a"}', '.yeow/main.js': '' };
const plugin = { ...bare, '.yeow/main.js.map': '{}', 'assets/0/café.txt': 'crème', 'assets/0/Deep/b': 'b' };
const renamed = (change) => Object.fromEntries(Object.entries(plugin).map(([name, text]) => [change(name), text]));

let dir;
beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), 'yeow-zips-'));
  await mkdir(join(dir, 'plugins'));
  return () => rm(dir, { recursive: true });
});

async function zipOf(entries, options) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(entries)) {
    if (name.endsWith('/')) zip.addEmptyDirectory(name);
    else zip.addBuffer(Buffer.from(content), name, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

async function read(entries, alter = (bytes) => bytes, options = {}) {
  await writeFile(join(dir, file), alter(await zipOf(entries, options)));
  return readPluginPackage(dir, file);
}

const rename = (from, to) => (bytes) => Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');
/** Changes a field of the directory record of an entry. */
const patch = (name, offset, value) => (bytes) => {
  bytes.writeUInt32LE(value, bytes.lastIndexOf(name) - 46 + offset);
  return bytes;
};
const [FLAGS_AND_METHOD, CRC, PACKED_SIZE, SIZE, ATTRIBUTES] = [8, 16, 20, 24, 38];

test.each([
  ['as built', plugin],
  ['stored, not deflated', plugin, undefined, { compress: false }],
  ['in zip64 form', plugin, undefined, { forceZip64Format: true }],
  ['in a wrapping folder', { 'Shöp 1/': '', 'Shöp 1/assets/': '', ...renamed((name) => `Shöp 1/${name}`) }],
  ['with backslashes', renamed((name) => `wrap/${name}`.replaceAll('/', '###')), rename('###', '\\.\\')],
  ['with Assets in upper case', renamed((name) => name.replace('assets', 'Assets'))],
  [
    'from macOS',
    { ...renamed((name) => name.normalize('NFD')), '__MACOSX/assets/0/._b': '', 'assets/0/.DS_Store': '' },
    patch('assets/0/café'.normalize('NFD'), FLAGS_AND_METHOD, 8 << 16),
  ],
  ['as a jar', { 'META-INF/MANIFEST.MF': '', 'plugin.yml': '', 'yeow/Main.class': '', ...plugin }],
])('a zip %s gives the same assets and source map', async (_, entries, alter, options) => {
  const found = await read(entries, alter, options);
  const assets = new Assets(structuredClone(found.assets));
  expect(found.sourceMap).toBe('{}');
  expect(assets.list('assets/0/').sort()).toEqual(['assets/0/Deep/b', 'assets/0/café.txt']);
  expect(assets.read('assets/0/café.txt').toString()).toBe('crème');
});

test('a zip without assets or a source map has neither', async () => {
  expect(Object.keys(await read(bare))).toEqual(['file', 'manifest', 'code']);
});

const evil = { ...bare, 'assets/0/evil': 'x'.repeat(100), 'assets/0/next': 'y' };
test.each([
  ['"assets/../vil" leads outside', rename('0/evil', '../vil')],
  ['"../../x/evil!" leads outside', rename('assets/0/evil', '..\\..\\x\\evil!')],
  ['"/ssets/0/evil" leads outside', rename('assets/0/evil', '/ssets/0/evil')],
  ['"C:/ets/0/evil" leads outside', rename('assets/0/evil', 'C:\\ets/0/evil')],
  ['"assets/0/evil" is a symbolic link', patch('assets/0/evil', ATTRIBUTES, 0o120777 * 2 ** 16)],
  ['"assets/0/evil" is in the zip twice', rename('0/next', '0/evil')],
  ['".YEOW/main.js" is in the zip twice', rename('assets/0/evil', '.YEOW/main.js')],
  ['"assets/0/evil" takes the zip over the limit of 1024 MiB unpacked', patch('assets/0/evil', SIZE, 2 ** 30)],
  ['"assets/0/evil" and "assets/0/next" overlap', patch('assets/0/evil', PACKED_SIZE, 60)],
  ['"assets/0/evil" uses compression method 14', patch('assets/0/evil', FLAGS_AND_METHOD, 14 << 16)],
  ['(yeow.json: too many bytes', patch('yeow.json', SIZE, 2)],
])('a refusal names the zip and says: %s', async (message, alter) => {
  await expect(read(evil, alter)).rejects.toThrow(
    expect.objectContaining({ message: expect.stringContaining(message) }),
  );
  await expect(readPluginPackage(dir, file)).rejects.toThrow(/^plugins\/a.yeow.zip: /);
});

test('the size of the file, the number of entries and their names have limits', async () => {
  await expect(read({ ...bare, ['n'.repeat(1025)]: '' })).rejects.toThrow('over the limit of 1024 bytes');
  const crowded = (bytes) => {
    bytes.writeUInt32LE(100_001, bytes.lastIndexOf('PK\x06\x06') + 32);
    return bytes;
  };
  const zip = new ZipFile();
  zip.end({ forceZip64Format: true });
  await writeFile(join(dir, file), crowded(await buffer(zip.outputStream)));
  await expect(readPluginPackage(dir, file)).rejects.toThrow('100001 entries, over the limit of 100000');
  await truncate(join(dir, file), 2 ** 29 + 1);
  await expect(readPluginPackage(dir, file)).rejects.toThrow('over the limit of 512 MiB');
});

test.each([
  ['it unpacks to more than the 10 bytes that it declares', patch('assets/0/evil', SIZE, 10)],
  ['it fails its checksum', patch('assets/0/evil', SIZE, 101)],
  ['it fails its checksum', patch('assets/0/evil', CRC, 1)],
  ['unexpected end of file', patch('assets/0/evil', PACKED_SIZE, 3)],
])('a damaged asset fails alone: %s', async (cause, alter) => {
  const assets = new Assets((await read(evil, alter)).assets);
  expect(() => assets.read('assets/0/evil')).toThrow(`Asset damaged: assets/0/evil (${cause})`);
  expect(assets.read('assets/0/next').toString()).toBe('y');
});

test('an asset too large for one read comes in slices', async () => {
  const large = Buffer.alloc(65 * 2 ** 20, randomBytes(1000));
  const assets = new Assets((await read({ ...bare, 'assets/0/large': large })).assets);
  expect(() => assets.read('assets/0/large')).toThrow('over the limit of 64 MiB');
  const hash = createHash('md5');
  for (const slice of assets.slices('assets/0/large')) {
    expect(slice.length).toBeLessThanOrEqual(2 ** 20);
    hash.update(slice);
  }
  expect(hash.digest('hex')).toBe(createHash('md5').update(large).digest('hex'));
});

test('a jar is offered if it is a Yeow plugin, and called what it is if it is a Bukkit one', async () => {
  await writeFile(join(dir, 'plugins/ours.JAR'), await zipOf({ 'plugin.yml': '', ...bare }));
  await writeFile(join(dir, 'plugins/bukkit.jar'), await zipOf({ 'plugin.yml': '' }));
  await writeFile(join(dir, 'plugins/library.jar'), await zipOf({ 'a.class': '' }));
  expect(await findPluginFiles(dir)).toEqual({
    zips: ['plugins/ours.JAR'],
    strays: ['plugins/bukkit.jar', 'plugins/library.jar'],
    bukkitJars: ['plugins/bukkit.jar'],
  });
  await expect(readPluginPackage(dir, 'plugins/bukkit.jar')).rejects.toThrow('bukkit.jar: this is a Bukkit or Paper');
});

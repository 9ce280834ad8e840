import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMS, shopWith } from './files.testkit.ts';

const ROOT = 'assets/0a1b2c3d';
const large = randomBytes(3_000_000);
const entries = {
  [`${ROOT}/motd.txt`]: 'héllo',
  [`${ROOT}/lang/en.yml`]: 'en',
  [`${ROOT}/lang/deep/empty`]: '',
  [`${ROOT}/language.txt`]: 'not in lang/',
  [`${ROOT}/large.bin`]: large,
};

test.each(Object.entries(FORMS))('assets are read and extracted in the %s form', async (_, form) => {
  const { sender, put, text, dir } = await shopWith({ entries });
  const assets = sender('assets', form);
  expect(await assets('read', { path: `${ROOT}/motd.txt` })).toEqual({ data: 'héllo' });
  expect(await assets('readBase64', { path: `${ROOT}/lang/en.yml` })).toEqual({ data: 'ZW4=' });

  put('plugins/shop/a/large', 'old');
  expect(await assets('extract', { path: `${ROOT}/large.bin`, dest: './a\\large' })).toEqual({
    path: 'plugins/shop/a/large',
  });
  expect(readFileSync(join(dir, 'plugins/shop/a/large')).equals(large)).toBe(true);
  expect(await assets('extractDir', { path: `${ROOT}/lang/`, dest: 'b' })).toEqual({ path: 'plugins/shop/b' });
  expect(readdirSync(join(dir, 'plugins/shop/b'), { recursive: true }).sort()).toEqual([
    'deep',
    'deep/empty',
    'en.yml',
  ]);
  expect(await assets('extractDir', { path: `${ROOT}/lang` })).toEqual({ path: `plugins/shop/${ROOT}/lang` });
  expect(text(`plugins/shop/${ROOT}/lang/en.yml`)).toBe('en');
});

test('what is missing, or would leave the data folder, is refused by name', async () => {
  const { sender, link, dir } = await shopWith({ entries });
  const assets = sender('assets');
  link('plugins/shop/trap/en.yml', '../../stolen');
  for (const [operation, args, err] of [
    ['read', { path: `${ROOT}/no` }, `Asset not found: ${ROOT}/no`],
    ['read', { path: 'yeow.json' }, 'Asset not found: yeow.json'],
    ['extract', { path: `${ROOT}/no`, dest: 'made/x' }, `Asset not found: ${ROOT}/no`],
    ['extractDir', { path: `${ROOT}/lan` }, `Asset not found: ${ROOT}/lan`],
    ['extract', { path: `${ROOT}/motd.txt` }, 'assets extract: "dest" is missing'],
    ['extract', { path: `${ROOT}/motd.txt`, dest: '../stolen' }, 'Path traversal: ../stolen'],
    ['extractDir', { path: ROOT, dest: '../stolen' }, 'Path traversal: ../stolen'],
    ['extractDir', { path: `${ROOT}/lang`, dest: 'trap' }, 'Path traversal: trap/en.yml'],
    ['list', {}, 'Unknown assets operation: list'],
  ]) {
    expect(await assets(operation, args)).toEqual({ err });
  }
  expect(['stolen', 'shop/made'].filter((path) => existsSync(join(dir, 'plugins', path)))).toEqual([]);
});

test('extraction keeps its place among fs frames, and needs no zip on disk', async () => {
  const { evaluate, put, dir } = await shopWith({ entries });
  put('plugins/shop.yeow.zip', 'overwritten in place');
  rmSync(join(dir, 'plugins/shop.yeow.zip'));
  const result = await evaluate(`
    later('fs', 'writeFile', { path: 'f', data: 'first' });
    later('assets', 'extract', { path: '${ROOT}/motd.txt', dest: 'f' });
    later('fs', 'appendFile', { path: 'f', data: '!' });
    return now('fs', 'readFile', { path: 'f' });`);
  expect(result).toEqual({ data: 'héllo!' });
});

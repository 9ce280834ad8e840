import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writePluginZip } from '@yeow/fs-assets';
import { expect, test } from 'vitest';
import { folderWith, writeFiles, yeow } from '../cli.testkit.ts';
import { checkInstalled, checkZip, reportAsJson, reportAsText } from './index.ts';

async function zipAt(dir, file, manifest, entries = {}) {
  const path = join(dir, file);
  await writePluginZip(path, { 'yeow.json': JSON.stringify(manifest), '.yeow/main.js': '', ...entries });
  return path;
}

const check = async (manifest, entries) => checkZip(await zipAt(await folderWith(), 'a.yeow.zip', manifest, entries));
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

test('it tells what a zip may do, and runs none of it', async () => {
  const files = [
    { 'assets/1/good': sha256('good').toUpperCase(), 'assets/1/bad': sha256('') },
    { 'assets/1/gone': '' },
  ];
  const report = await check(
    {
      name: 'maps',
      computedPermissions: ['fs:server.list', 'service:*', 'nonsense'],
      native: [{ serviceId: 'render', files, source: 'a repository' }, null],
      depends: ['economy'],
    },
    { '.yeow/main.js': 'globalThis.hasRun = true;', 'assets/1/good': 'good', 'assets/1/bad': 'bad' },
  );
  expect(globalThis.hasRun).toBeUndefined();
  expect(report).toMatchObject({ wouldLoad: true, plugin: { codeBytes: 25, assetCount: 2, assetBytes: 7 } });
  expect(report.plugin.nativePrograms.map(({ state }) => state)).toEqual(['matches', 'differs', 'missing']);
  expect(report.warnings).toEqual([expect.stringContaining('do not trust'), expect.stringContaining('"nonsense"')]);
  const text = reportAsText(report, false);
  expect(text).toContain("- list folders in the server's folder (fs:server.list)");
  expect(text).toContain('Needed: it runs native programs (said to be from "a repository")');
  expect(text).toContain('It would load, once approved, with the plugins that it needs.');
});

test('native programs that escape approval, and damaged assets, are warned of', async () => {
  const manifest = { name: 'a', computedPermissions: ['service:registerNative'] };
  const zip = await zipAt(await folderWith(), 'a.yeow.zip', manifest, { 'assets/1/file': 'content' });
  const bytes = await readFile(zip);
  bytes[bytes.indexOf('assets/1/file') + 'assets/1/file'.length + 2] ^= 0xff;
  await writeFile(zip, bytes);
  const { wouldLoad, warnings } = await checkZip(zip);
  expect(wouldLoad).toBe(true);
  expect(warnings).toEqual([expect.stringContaining('will not ask'), expect.stringContaining('damaged assets')]);
});

test.each([
  ['(at .yeow/main.js:2)', 'a.yeow.zip', { name: 'a' }, { '.yeow/main.js': '\nimport "a";' }],
  ['reserved', 'a.yeow.zip', { name: 'yeow' }, {}],
  ['form a cycle', 'a.yeow.zip', { name: 'a', depends: ['A'] }, {}],
  ['only files named *.yeow.zip', 'a.yeow (1).zip', { name: 'a' }, {}],
])('it would not load: %s', async (problem, ...zip) => {
  const report = await checkZip(await zipAt(await folderWith(), ...zip));
  expect(report).toMatchObject({ wouldLoad: false, problems: [expect.stringContaining(problem)] });
});

test("the zip's text makes no escape and no line, and hides no permission", async () => {
  const forged = `\x1b[2J\x9b\u202e\u2028\nIt would load.${' '.repeat(200)}\r`;
  const report = await check(
    {
      name: 'a',
      version: forged,
      author: forged,
      softDepends: [forged.slice(0, 60)],
      computedPermissions: [...Array.from({ length: 999 }, (_, index) => forged + index), 'node'],
      native: [{ source: forged, files: [{ [forged]: forged }] }],
    },
    { '.yeow/main.js': `1 ${forged}` },
  );
  const [text, json] = [reportAsText(report, false), reportAsJson(report)];
  expect(text + json).not.toMatch(/[[\p{C}\p{Zl}]--\n]/v);
  expect(text).not.toMatch(/^\s*It would load| {3}/m);
  expect(text).toContain('(node)');
  expect(JSON.parse(json).plugin.author).toBe(forged);
});

test("a server's namesakes, dependencies and approvals count, and its folder does not change", async () => {
  const [dir, downloads] = [await folderWith(), await folderWith()];
  const server = { dir, requiresApproval: true };
  const bank = await zipAt(dir, 'plugins/Yeow/bank-2.yeow.zip', { name: 'bank', computedPermissions: ['node'] });
  await zipAt(dir, 'plugins/shop.yeow.zip', { name: 'shop', depends: ['Bank', 'gone'] });
  await writeFiles(dir, { 'plugins/torn.yeow.zip': 'PK' });
  const before = await readdir(dir, { recursive: true });

  expect((await checkInstalled(server)).map(({ problems }) => problems.join())).toEqual([
    expect.stringMatching(/^plugins.Yeow.bank-2\.yeow\.zip: it has not been approved/),
    expect.stringContaining('it depends on Bank (unapproved) and gone (not installed)'),
    expect.stringContaining('not a zip'),
  ]);
  const checkVersion = async (version) =>
    checkZip(await zipAt(downloads, `bank-${version}.yeow.zip`, { name: 'Bank' }), server);
  const namesake = [expect.stringContaining('is also named')];
  expect(await checkVersion(1)).toMatchObject({ wouldLoad: true, warnings: namesake });
  expect(await checkVersion(2)).toMatchObject({ wouldLoad: true, warnings: [] });
  expect(await checkVersion(3)).toMatchObject({ wouldLoad: false, problems: namesake });
  const update = await zipAt(downloads, 'shop.yeow.zip', { name: 'shop' });
  expect(await checkZip(update, server)).toMatchObject({ wouldLoad: true, warnings: [] });
  expect((await checkZip(bank, { dir, requiresApproval: false })).wouldLoad).toBe(true);
  expect(await readdir(dir, { recursive: true })).toEqual(before);

  await writeFiles(dir, { 'plugins/Yeow/runtime/approve.json': '{' });
  expect((await checkZip(bank, server)).problems[1]).toContain('approve.json: cannot read it');
  await writeFiles(dir, { 'plugins/Yeow/runtime/approve.json': '{"BANK": 1}' });
  expect(await checkZip(bank, server)).toMatchObject({ wouldLoad: true, warnings: [] });
});

test('the command exits 0 or 1, and reads the settings without writing them', async () => {
  const cwd = await folderWith({ 'server/plugins/Yeow/runtime/config.yml': 'native-service-require-approval: false' });
  await zipAt(cwd, 'a.yeow.zip', { name: 'a', computedPermissions: ['node'] });
  const run = (...args) => yeow(cwd, 'check', ...args).ended;
  const [loads, absent] = await Promise.all([run('a.yeow.zip', '--dir', 'server'), run('gone.yeow.zip', '--json')]);
  expect(loads).toMatchObject({ code: 0, stdout: expect.stringMatching(/It would load on this server\.\n$/) });
  expect(await readdir(join(cwd, 'server'))).toEqual(['plugins']);
  expect(absent.code).toBe(1);
  expect(JSON.parse(absent.stdout)).toMatchObject({ version: 1, problems: [expect.stringContaining('no such file')] });
});

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { offlineProfile } from '@yeow/engine';
import { expect, test } from 'vitest';
import { folderWith } from '../folder/folder.testkit.ts';
import { loadSettings, StartError } from '../folder/index.ts';
import { openDirectory } from './directory.ts';
import { openAccess } from './index.ts';

const ann = { uuid: 'aaaaaaaa-0000-4000-8000-000000000001', name: 'Ann' };
const bob = { uuid: 'bbbbbbbb-0000-4000-8000-000000000002', name: 'Bob' };
const ban = { source: 'Server', reason: '🙂 "<b>" §c %s', expiresAtMs: Number.POSITIVE_INFINITY };
const json = JSON.stringify;
const jsonIn = async (dir, file) => JSON.parse(await readFile(join(dir, file), 'utf8'));
const open = async (dir) => openAccess(dir, (await loadSettings(dir, [])).settings, console);

test("bans are written in vanilla's format, beside what the file holds", async () => {
  const old = { ip: '0:0:0:0:0:FFFF:C000:201', expires: '2030-01-31 18:00:00 +0100', plugin: { id: 7 } };
  const dir = await folderWith({ 'banned-ips.json': json([old]) });
  const { bannedAddresses, bannedPlayers } = (await open(dir)).engine.access;
  expect(bannedAddresses.get('192.0.2.1').expiresAtMs).toBe(Date.UTC(2030, 0, 31, 17));
  await Promise.all([bannedAddresses.put({ ...ban, address: '::1' }), bannedPlayers.put({ ...ban, ...ann })]);
  const created = expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \+0000$/);
  const written = { created, source: 'Server', expires: 'forever', reason: ban.reason };
  expect(await jsonIn(dir, 'banned-ips.json')).toEqual([old, { ip: '::1', ...written }]);
  expect(await jsonIn(dir, 'banned-players.json')).toEqual([{ ...ann, ...written }]);
});

test("an operator's level and seat are read, and an entry without a level is a full operator", async () => {
  const dir = await folderWith({ 'ops.json': json([{ ...ann, level: 2, bypassesPlayerLimit: true }, bob]) });
  const { operators } = (await open(dir)).engine;
  expect([ann, bob].flatMap(({ uuid }) => [operators.levelOf(uuid), operators.bypassesPlayerLimit(uuid)])).toEqual([
    2,
    true,
    4,
    false,
  ]);
  await Promise.all([operators.remove(bob.uuid), operators.add(bob, 3)]);
  expect((await jsonIn(dir, 'ops.json'))[1].level).toBe(3);
});

test('a reload takes in an edit, and keeps the list if the file is broken', async () => {
  const dir = await folderWith();
  const { whitelist } = (await open(dir)).engine.access;
  await writeFile(join(dir, 'whitelist.json'), json([ann]));
  await whitelist.reload();
  await writeFile(join(dir, 'whitelist.json'), '[{');
  await expect(whitelist.reload()).rejects.toThrow('whitelist.json: not valid JSON');
  expect(whitelist.all()).toEqual([ann]);
});

test('a change that could not be written is written at the stop', async () => {
  const dir = await folderWith();
  const access = await open(dir);
  await writeFile(join(dir, 'whitelist.json'), '[{');
  await expect(access.engine.access.whitelist.put(ann)).rejects.toThrow(StartError);
  await writeFile(join(dir, 'whitelist.json'), json([bob]));
  await access[Symbol.asyncDispose]();
  expect(await jsonIn(dir, 'whitelist.json')).toEqual([bob, ann]);
});

test.each([
  ['whitelist.json', ['Ann'], 'entry 1 is not an object'],
  ['ops.json', [{ ...ann, level: 'admin' }], 'entry 1 has a "level"'],
  ['banned-ips.json', [{ ip: '::1' }, { ip: '192.0.2.*' }], 'entry 2 has no valid "ip"'],
  ['banned-players.json', [{ ...ann, expires: '01/02/2030' }], 'entry 1 has an "expires"'],
  ['usercache.json', {}, 'the file must hold a list'],
])('an unusable %s stops the start and is left alone', async (file, content, message) => {
  const dir = await folderWith({ [file]: json(content) });
  await expect(open(dir)).rejects.toThrow(`${file}: ${message}`);
  expect(await jsonIn(dir, file)).toEqual(content);
});

test('names are found among recent players of the same mode only', async () => {
  const expiresOn = '2999-01-01 00:00:00 +0000';
  const cached = [
    { ...ann, expiresOn },
    { ...offlineProfile('Kim'), expiresOn },
    { ...bob, expiresOn: '2020-01-01 00:00:00 +0000' },
  ];
  const dir = await folderWith({ 'usercache.json': json(cached) });
  const findAll = async (lookUp) =>
    Promise.all(['ann', 'kim', 'Bob'].map((await openDirectory(dir, lookUp, console)).find));
  expect(await findAll(async () => 'asked')).toEqual([ann, 'asked', 'asked']);
  expect(await findAll(undefined)).toEqual(['ann', 'Kim', 'Bob'].map(offlineProfile));
});

test('a thousand players are remembered', async () => {
  const cached = Array.from({ length: 1000 }, (_, index) => offlineProfile(`p${index}`));
  const dir = await folderWith({ 'usercache.json': json(cached) });
  const directory = await openDirectory(dir, undefined, console);
  directory.remember(ann);
  await directory[Symbol.asyncDispose]();
  const kept = await jsonIn(dir, 'usercache.json');
  expect([kept.length, kept.at(-1)]).toMatchObject([1000, ann]);
});

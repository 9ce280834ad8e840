import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, symlink, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderWith } from '../folder/folder.testkit.ts';
import { LogFile } from './log-file.ts';

const line = (text) => `[12:00:00 INFO] ${text}\n`;

async function logs(files = {}, options = {}) {
  const dir = join(await folderWith(files), 'logs');
  const clock = { now: new Date(2026, 2, 1, 23, 59) };
  const warnings = [];
  return {
    dir,
    clock,
    warnings,
    /** Begins a run. Each call of the result writes a line, and waits until it is on the disk. */
    async start() {
      await utimes(join(dir, 'latest.log'), clock.now, clock.now).catch(() => {});
      const file = new LogFile({ dir, warn: (text) => warnings.push(text), now: () => clock.now, ...options });
      return (text) => {
        file.write(line(text));
        return file[Symbol.asyncDispose]();
      };
    },
    async contents() {
      const read = async (name) => {
        const bytes = await readFile(join(dir, name));
        return [name, String(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes)];
      };
      return Object.fromEntries(await Promise.all((await readdir(dir)).map(read)));
    },
  };
}

test('the log is rotated at each start, on a new day and when it is full', async () => {
  const { start, clock, contents, warnings } = await logs({}, { maxFileBytes: 100 });
  await (await start())('first run 😀');
  const write = await start();
  await write('second run');
  await write('same day');
  clock.now = new Date(2026, 2, 2, 0, 1);
  await write('x'.repeat(100));
  await write('last');
  expect(await contents()).toEqual({
    '2026-03-01-1.yeow.log.gz': line('first run 😀'),
    '2026-03-01-2.yeow.log.gz': line('second run') + line('same day'),
    '2026-03-02-1.yeow.log.gz': line('x'.repeat(100)),
    'latest.log': line('last'),
  });
  expect(warnings).toEqual([]);
});

test("only the newest archives are kept, and all of another server's logs", async () => {
  const theirs = { '2020-01-01-1.log.gz': 'old', '2026-03-01-7.log.gz': 'today', 'bug.yeow.log.gz': 'put aside' };
  const paper = '[12:00:00] [Server thread/INFO]: Done\n';
  const files = Object.entries({ ...theirs, 'latest.log': paper }).map(([name, text]) => [`logs/${name}`, text]);
  const { start, contents } = await logs(Object.fromEntries(files), { keptArchives: 2 });
  for (const run of ['a', 'b', 'c', 'd']) await (await start())(run);
  expect(await contents()).toEqual({
    ...theirs,
    '2026-03-01-8.log.gz': paper,
    '2026-03-01-10.yeow.log.gz': line('b'),
    '2026-03-01-11.yeow.log.gz': line('c'),
    'latest.log': line('d'),
  });
});

test('a folder that cannot be written is reported once, and used as soon as it can be', async () => {
  const { dir, start, contents, warnings } = await logs({ logs: 'a file in the way' });
  const write = await start();
  await write('lost');
  await write('lost too');
  await rm(dir);
  await write('kept');
  expect(warnings).toEqual([expect.stringMatching(/^Cannot write .*latest\.log: EEXIST/)]);
  expect(await contents()).toEqual({ 'latest.log': line('kept') });
});

test.runIf(existsSync('/dev/full'))('a full disk loses no old log, and the rotation is tried again', async () => {
  const { dir, start, clock, contents, warnings } = await logs({ 'logs/latest.log': line('old') });
  await symlink('/dev/full', join(dir, '.partial.yeow.log.gz'));
  const write = await start();
  await write('a');
  await write('b');
  expect(warnings).toEqual([expect.stringMatching(/^Cannot rotate .*ENOSPC/)]);
  expect(await contents()).toEqual({ 'latest.log': line('old') + line('a') + line('b') });

  clock.now = new Date(clock.now.getTime() + 60_000);
  await write('c');
  expect(Object.values(await contents())).toEqual([line('old') + line('a') + line('b'), line('c')]);
});

test('lines past the limit of what may wait are dropped, and that is said once', async () => {
  const dir = join(await folderWith(), 'logs');
  await mkdir(dir);
  const warnings = [];
  const file = new LogFile({ dir, warn: (text) => warnings.push(text) });
  for (let count = 0; count < 20; count++) file.write('x'.repeat(2 ** 20));
  await file[Symbol.asyncDispose]();
  expect(await readFile(join(dir, 'latest.log'))).toHaveLength(16 * 2 ** 20);
  expect(warnings).toEqual([expect.stringMatching(/^Lines are missing from/)]);
});

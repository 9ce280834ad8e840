import { copyFileSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { StorageError } from '../storage-error.ts';
import { MAX_WAITING_KEYS } from './backlog.ts';
import { ALL, changes, newFile, open, playerRecord } from './database.testkit.ts';
import { connectToFile } from './schema.ts';

function run(file, text) {
  using sql = new DatabaseSync(file, { timeout: 60_000 });
  sql.exec(text);
}

/** Makes every commit that holds an entry fail. Gives the repair. */
function breakCommits(file) {
  run(file, "CREATE TRIGGER broken BEFORE INSERT ON entries BEGIN SELECT raise(ABORT, 'no room'); END");
  return () => run(file, 'DROP TRIGGER broken');
}

test('10,000 unawaited writes keep their order, share a few commits, and are there after closing', async () => {
  const { database, file, lines } = open();
  await database.ready;
  // Each commit that holds the key `last` changes it once.
  run(
    file,
    `CREATE TABLE commits (value);
     CREATE TRIGGER counted AFTER UPDATE ON entries BEGIN INSERT INTO commits VALUES (new.value); END`,
  );
  const writes = Array.from({ length: 10_000 }, (_, n) => database.writeStore('p', changes({ last: `${n}` })));
  const read = database.readStore('p', 'last');
  writes.push(database.writePlayer(playerRecord('1', 'Alex')), database.writeStore('p', changes({ '😀': '\0\ud83d' })));
  await database.close();
  await Promise.all(writes);
  expect(await read).toBe('9999');
  await expect(database.readPlayer('1')).rejects.toThrow('is closed');
  expect(readdirSync(dirname(file))).toEqual(['yeow.sqlite']);
  expect(lines).toEqual([]);

  const again = open(file).database;
  expect((await again.listStore('p', ALL)).entries).toEqual(changes({ last: '9999', '😀': '\0\ud83d' }));
  expect(await again.readPlayer('1')).toEqual(playerRecord('1', 'Alex'));
  using sql = new DatabaseSync(file);
  expect(sql.prepare('SELECT * FROM commits').all().length).toBeLessThanOrEqual(10);
});

test('while commits fail, writes wait, reads see them, a flood is refused alone, and nothing is lost', async () => {
  const { database, file, lines } = open();
  await database.ready;
  const repair = breakCommits(file);
  const settled = [];
  const flood = Array(MAX_WAITING_KEYS).fill({ key: 'a', value: null });
  const writes = [
    database.writeStore('bank', changes({ a: '1' })),
    database.writeStore('flood', [], flood),
    database.writePlayer(playerRecord('1', 'Alex')),
  ].map((write) => write.then(() => settled.push(write)));

  await expect(database.writeStore('Flood', changes({ b: '1' }))).rejects.toThrow(
    'Nothing was written: Flood may have 200000 keys waiting to be stored.',
  );
  writes.push(database.writeStore('bank', changes({ b: '2' })));
  await expect(database.flush()).rejects.toThrow(`${file} cannot be written: no room.`);
  await expect(database.flush()).rejects.toBeInstanceOf(StorageError);
  expect(await database.readStore('bank', 'a')).toBe('1');
  expect((await database.readPlayer('1')).name).toBe('Alex');
  expect(settled).toEqual([]);

  repair();
  await Promise.all(writes);
  expect(await database.writeStore('flood', changes({ c: '1' }))).toBe(true);
  expect(lines).toEqual([
    'ERROR FILE cannot be written: no room. Player and plugin data wait in memory, and are retried.',
    'INFO FILE can be written again. All that waited is stored.',
  ]);
  await database.close();
  const again = open(file).database;
  expect((await again.listStore('bank', ALL)).entries).toEqual(changes({ a: '1', b: '2' }));
  expect((await again.listStore('flood', ALL)).entries).toEqual(changes({ c: '1' }));
});

function ours(file) {
  using sql = connectToFile(file);
  sql.exec("INSERT INTO entries VALUES ('h', x'0061', hex(zeroblob(20000)))");
}

test.each([
  ['is not an SQLite database', (file) => writeFileSync(file, 'level-name=world\n'.repeat(100))],
  ["is another program's database", (file) => run(file, 'CREATE TABLE theirs (a)')],
  [
    'has schema version 3, where this Yeow knows up to 2',
    (file) => {
      // As a newer server leaves it when killed: the version is only in the log.
      using sql = connectToFile(`${file}.live`);
      sql.exec('PRAGMA user_version = 3');
      for (const suffix of ['', '-wal']) copyFileSync(`${file}.live${suffix}`, file + suffix);
    },
  ],
  ['is damaged', (file) => [ours(file), truncateSync(file, 8192)]],
  ['is damaged', (file) => [ours(file), writeFileSync(file, readFileSync(file).fill(7, 16_384, 20_480))]],
])('a file that %s is refused by name, and left as it is', async (problem, make) => {
  const file = newFile();
  mkdirSync(dirname(file));
  make(file);
  const before = readFileSync(file);
  const { database } = open(file);
  const early = expect(database.writePlayer(playerRecord('1', 'Alex'))).rejects.toThrow(problem);
  await expect(database.ready).rejects.toThrow(`${file} ${problem}`);
  await expect(database.ready).rejects.toBeInstanceOf(StorageError);
  await early;
  await database.close();
  expect(readFileSync(file).equals(before)).toBe(true);
});

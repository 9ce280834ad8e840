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

const CHUNK = { chunkX: -1, chunkZ: 2 };
const thing = (uuid) => ({ uuid, world: 'hub', ...CHUNK, type: 'minecraft:item', state: { x: 0.1 } });
const block = (cell) => ({ world: 'hub', ...CHUNK, cell, state: 'minecraft:stone', entity: undefined });
const holdings = (given) => ({ players: [], entities: [], removedEntities: [], blocks: [], ...given });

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

test('a file of schema 1 opens whole, and takes entities and blocks', async () => {
  const file = newFile();
  mkdirSync(dirname(file));
  const alex = playerRecord('1', 'Alex');
  run(
    file,
    `PRAGMA journal_mode = WAL; PRAGMA application_id = ${0x59656f77}; PRAGMA user_version = 1;
     CREATE TABLE players (
       uuid TEXT PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL, last_seen_ms INTEGER NOT NULL,
       state TEXT NOT NULL
     );
     CREATE INDEX players_by_name ON players (folded_name, last_seen_ms);
     CREATE TABLE entries (holder TEXT NOT NULL, key BLOB NOT NULL, value NOT NULL, PRIMARY KEY (holder, key));
     INSERT INTO players VALUES ('1', 'Alex', 'alex', 1, '${JSON.stringify(alex.state)}');
     INSERT INTO entries VALUES ('store/bank', x'0061', '5'), ('world/hub/', x'0061', '6')`,
  );
  const { database } = open(file);
  await database.claimWorld('hub', 'mark');
  await database.writeHoldings(holdings({ entities: [thing('a')], blocks: [block(7)] }));
  await database.close();

  const again = open(file).database;
  expect(await again.findPlayer('ALEX')).toEqual(alex);
  expect([await again.readStore('bank', 'a'), await again.readPdc({ world: 'hub' }, 'a')]).toEqual(['5', '6']);
  expect((await again.claimWorld('hub', 'mark')).chunks).toEqual([CHUNK]);
  expect([await again.readEntities('hub'), await again.readBlocks('hub', CHUNK)]).toEqual([[thing('a')], [block(7)]]);
});

test('while commits fail, holdings replace each other, and are then stored all at once', async () => {
  const { database, file } = open();
  await database.writeHoldings(holdings({ entities: [thing('old')], blocks: [block(1)] }));
  await database.committed();
  run(file, "CREATE TRIGGER broken BEFORE INSERT ON blocks BEGIN SELECT raise(ABORT, 'no room'); END");
  for (const [uuid, removed] of [
    ['a', 'old'],
    ['b', 'a'],
  ]) {
    const players = [playerRecord('1', uuid)];
    await database.writeHoldings({ players, entities: [thing(uuid)], removedEntities: [removed], blocks: [block(2)] });
  }
  const waiting = Promise.all([database.removeBlocks('HUB', CHUNK, [1]), database.committed()]);
  await expect(database.flush()).rejects.toThrow('no room');
  expect([await database.readEntities('hub'), await database.readBlocks('hub', CHUNK)]).toEqual([
    [thing('b')],
    [block(2)],
  ]);

  using sql = new DatabaseSync(file, { timeout: 60_000 });
  const stored = sql.prepare(
    'SELECT name FROM players UNION ALL SELECT uuid FROM entities UNION ALL SELECT cell FROM blocks',
  );
  expect(stored.all().map(({ name }) => name)).toEqual(['old', 1]);
  sql.exec('DROP TRIGGER broken');
  await waiting;
  expect(stored.all().map(({ name }) => name)).toEqual(['b', 'b', 2]);
});

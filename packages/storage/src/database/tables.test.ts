import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL, changes, playerRecord } from './database.testkit.ts';
import { databaseOver } from './database.ts';
import { memoryDatabase } from './index.ts';
import { connectToMemory } from './schema.ts';
import { openTables } from './tables.ts';

/** Commits only when told to, so that reads meet stored and waiting rows together. */
function byHand() {
  const sql = connectToMemory();
  const { run, commit } = openTables(sql);
  return { database: databaseOver({ read: run, write: run }), commit, sql };
}

const units = ['a', 'b', '%', '_', '\0', 'ÿ', '\ud83d', '\ude00', '\uffff'];
const text = (minLength) => fc.string({ unit: fc.constantFrom(...units), minLength, maxLength: 3 });

test('any keys and values list as a sorted map does, wherever the commits fall', async () => {
  const step = fc.record({ key: text(1), value: fc.option(text(0), { freq: 3 }), commits: fc.boolean() });
  const steps = fc.array(step, { maxLength: 60, size: 'max' });
  const prefixes = text(0).map((prefix) => prefix.slice(1));
  await fc.assert(
    fc.asyncProperty(
      steps,
      prefixes,
      fc.boolean(),
      fc.integer({ min: 1, max: 4 }),
      async (steps, prefix, isDescending, limit) => {
        const { database, commit } = byHand();
        const model = new Map();
        for (const { key, value, commits } of steps) {
          await database.writeStore('p', [{ key, value }]);
          model.set(key, value);
          if (commits) commit();
        }
        for (const [key, value] of model) expect(database.readStore('p', key)).toBe(value);

        const listed = [];
        for (let page = { hasMore: true }; page.hasMore; listed.push(...page.entries)) {
          page = database.listStore('p', { ...ALL, prefix, isDescending, limit, after: listed.at(-1)?.key });
        }
        const keys = [...model.keys()].filter((key) => key.startsWith(prefix) && model.get(key) !== null).sort();
        expect(listed).toEqual((isDescending ? keys.reverse() : keys).map((key) => ({ key, value: model.get(key) })));
      },
    ),
  );
});

test('text that looks like a number stays text, and a page of long values ends early', async () => {
  const database = memoryDatabase();
  await database.writeStore('p', changes({ a: '007', b: '1e3', c: '' }));
  expect(database.listStore('p', { ...ALL, maxLength: 5 })).toEqual({
    entries: changes({ a: '007', b: '1e3' }),
    hasMore: true,
  });
});

test('a store belongs to one plugin, in any letter case, and a write with a stale expectation changes nothing', async () => {
  const database = memoryDatabase();
  expect(await database.writeStore('Bank', changes({ a: '1' }), changes({ a: null }))).toBe(true);
  expect(await database.writeStore('bank', changes({ a: null, b: '1' }), changes({ b: null, a: '2' }))).toBe(false);
  expect(database.listStore('BANK', ALL).entries).toEqual(changes({ a: '1' }));
  expect(database.listStore('ban', ALL).entries).toEqual([]);
});

test('a name finds whoever was last seen with it, and no longer one who has changed it', async () => {
  const { database, commit } = byHand();
  await database.writePlayer(playerRecord('1', 'Alex', 20));
  await database.writePlayer(playerRecord('2', 'alex', 10));
  commit();
  expect(database.findPlayer('ALEX')).toEqual(playerRecord('1', 'Alex', 20));
  await database.writePlayer(playerRecord('1', 'Sam', 30));
  expect(database.findPlayer('Alex').uuid).toBe('2');
  expect(database.findPlayer('Ale_')).toBeUndefined();
  expect(database.listPlayers('', 5).map(({ name }) => name)).toEqual(['Sam', 'alex']);
});

test('inherited PDC replaces no key that the player has', async () => {
  const database = memoryDatabase();
  await database.writePdc('p', { uuid: '1' }, { key: 'p:a', value: 'ours' });
  await database.writePlayer(playerRecord('1', 'Alex'), { 'p:a': 'theirs', 'p:b': 'theirs' });
  expect(database.pdcEntries({ uuid: '1' }, 'p:')).toEqual(changes({ 'p:a': 'ours', 'p:b': 'theirs' }));
});

test("a copy of a world replaces the target's PDC, and dropping a world touches no other", async () => {
  const { database, commit, sql } = byHand();
  const put = (world, block, key) => database.writePdc('p', { world, block }, { key, value: world });
  const keys = (world) => [undefined, [1, -2, 3]].map((block) => database.pdcKeys({ world, block }).join());
  await put('Arena😀', undefined, 'stored');
  await put('arena😀2', undefined, 'other');
  await put('copy', [1, -2, 3], 'old');
  commit();
  await put('arena😀', [1, -2, 3], 'waiting');
  await database.copyWorld('ARENA😀', 'Copy');
  await database.copyWorld('copy', 'COPY');
  await database.dropWorld('arena😀');
  const expected = [
    ['', ''],
    ['other', ''],
    ['stored', 'waiting'],
  ];
  expect(['arena😀', 'arena😀2', 'copy'].map(keys)).toEqual(expected);
  commit();
  expect(['arena😀', 'arena😀2', 'copy'].map(keys)).toEqual(expected);
  expect(sql.prepare('SELECT count(*) AS n FROM waiting_entries').get().n).toBe(0);
});

test('a full database takes none of a commit, and all of it once there is room', async () => {
  const { database, commit, sql } = byHand();
  const stored = () => sql.prepare('SELECT length(value) AS n FROM entries UNION ALL SELECT name FROM players').all();
  await database.writeStore('p', changes({ a: 'old' }));
  commit();
  sql.exec('PRAGMA max_page_count = 1');
  await database.writePlayer(playerRecord('1', 'Alex'));
  await database.writeStore('p', changes({ a: null, b: 'x'.repeat(50_000) }));
  expect(commit).toThrow('database or disk is full');
  expect(stored()).toEqual([{ n: 3 }]);
  expect(database.readStore('p', 'a')).toBe(null);
  sql.exec('PRAGMA max_page_count = 1000');
  commit();
  expect(stored()).toEqual([{ n: 50_000 }, { n: 'Alex' }]);
});

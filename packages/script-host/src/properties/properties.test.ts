import { compileChecks } from '@yeow/catalogue';
import { expect, test } from 'vitest';
import { settle, startGame, uuidOf } from '../../../game/src/game.testkit.ts';
import { storageInMemory } from '../../../game/src/saving/open-storage.ts';
import { open } from '../../../storage/src/database/database.testkit.ts';
import { StorageError } from '../../../storage/src/index.ts';
import { FIRST_SWEEP, Properties } from './index.ts';
import { QUOTA } from './table.ts';
import { MAX_BATCH, RETRY_TICKS, SLOW_COMMIT_TICKS } from './write-behind.ts';

const OWNER = 'script:arena';
const many = (count, value) => Array.from({ length: count }, (_, index) => [`k${index}`, value]);

/** `disk.gate` stands before each write. */
async function start(database?) {
  const storage = storageInMemory();
  if (database) Object.assign(storage.database, pick(database, 'readStore', 'listStore', 'writeStore'));
  const kit = await startGame({ storage });
  const { writeStore, readStore } = storage.database;
  const disk: any = { writes: [], gate: (write) => write() };
  storage.database.writeStore = async (plugin, changes) => {
    expect(compileChecks().params['store.transact']({ write: changes })).toBeFalsy();
    disk.writes.push(changes.slice(1));
    return disk.gate(() => writeStore(plugin, changes));
  };
  const log = Object.fromEntries(
    Object.entries(kit.logged).map(([level, lines]) => [level, (line) => lines.push(line)]),
  );
  async function load(name = OWNER) {
    const properties = await Properties.load(kit.game.host.tasks, { name, plugin: name }, log);
    const { requests } = properties;
    return {
      ...requests,
      get: (id, holder = 'world') => requests.getProperty(holder, id),
      set: (id, value, holder = 'world') => requests.setProperties(holder, [[id, value]]),
      end: () => properties[Symbol.asyncDispose](),
      async flush(ticks = 1) {
        for (let done = 0; done < ticks; done++) {
          properties.flush();
          await settle();
        }
      },
    };
  }
  return {
    ...kit,
    disk,
    load,
    stored: (key) => readStore(OWNER, key),
    plant: (key, value) => writeStore(OWNER, [{ key, value }]),
  };
}

const pick = (from, ...names) => Object.fromEntries(names.map((name) => [name, from[name]]));

test("a database that closes has all that a run left, for that script's id in any case and no other", async () => {
  const { database, file } = open();
  const first = await (await start(database)).load();
  const odd = { '': '', 'a/b\n': '"\0', '\ud800': '\udc00', '\udfff': false, v: { x: 0.1, y: -2, z: 1e30 } };
  first.setProperties('world', [...Object.entries(odd), ...many(2500, 7)]);
  await first.end();
  await database.close();

  const { load } = await start(open(file).database);
  const again = await load('script:ARENA');
  expect(Object.keys(odd).map((id) => again.get(id))).toEqual(Object.values(odd));
  expect(again.propertyIds('world')).toHaveLength(2505);
  expect(again.propertyBytes('world')).toBe(first.propertyBytes('world'));
  expect((await load('script:other')).propertyIds('world')).toEqual([]);
});

test('a tick writes, in one go, only what ended up different', async () => {
  const { load, disk } = await start();
  const { set, flush } = await load();
  for (let count = 1; count <= 100_000; count++) set('count', count);
  set('name', 'x');
  set('passing', true);
  set('passing', null);
  await flush(2);
  set('name', 'x');
  await flush();
  expect(disk.writes).toEqual([
    [
      { key: 'property/world/count', value: '100000' },
      { key: 'property/world/name', value: '"x"' },
    ],
  ]);
});

test('more changes than a batch are spread over ticks', async () => {
  const { load, disk } = await start();
  const { setProperties, flush } = await load();
  setProperties('world', many(MAX_BATCH.changes + 1, 1));
  await flush();
  expect(disk.writes.flat()).toHaveLength(MAX_BATCH.changes);
  await flush();
  expect(disk.writes.flat()).toHaveLength(MAX_BATCH.changes + 1);
});

test('while a commit waits, changes merge, and that is reported once', async () => {
  const { load, disk, logged, stored } = await start();
  const { set, flush } = await load();
  const commit = Promise.withResolvers();
  disk.gate = (write) => write().then(() => commit.promise);
  set('gone', 1);
  await flush();
  set('gone', null);
  for (let tick = 0; tick < 2 * SLOW_COMMIT_TICKS; tick++) {
    set('tick', tick);
    await flush();
  }
  expect([disk.writes.length, logged.warn]).toEqual([1, [expect.stringContaining('script:arena wait in memory')]]);
  commit.resolve(true);
  await flush(2);
  expect([disk.writes.length, stored('property/world/tick'), stored('property/world/gone')]).toEqual([2, '399', null]);
  expect(logged.info.at(-1)).toContain('saved again');
});

test('a refused write is tried again under later ones, and passes to the next run', async () => {
  const { load, disk, logged, stored } = await start();
  const { set, flush, end } = await load();
  const refuse = () => Promise.reject(new StorageError('Too much waits.'));
  disk.gate = refuse;
  set('kept', 1);
  set('changed', 1);
  await flush();
  set('changed', 2);
  disk.gate = (write) => write();
  await flush(RETRY_TICKS);
  expect([stored('property/world/kept'), stored('property/world/changed')]).toEqual(['1', '2']);
  expect(logged.warn).toEqual([expect.stringContaining('Too much waits.')]);

  disk.gate = refuse;
  set('kept', null);
  set('changed', 3);
  await end();
  expect(logged.error.splice(0)).toEqual([expect.stringContaining('2 dynamic properties of script:arena')]);
  disk.gate = (write) => write();
  const next = await load();
  expect([next.get('kept'), next.get('changed')]).toEqual([undefined, 3]);
  await next.flush();
  expect([stored('property/world/kept'), stored('property/world/changed')]).toEqual([null, '3']);
});

test('past the quota nothing of a call is set, and what takes no more room still is', async () => {
  const { load } = await start();
  const { get, set, setProperties, clearProperties } = await load();
  const refusal = (limit) =>
    expect.objectContaining({ type: 'RejectedExecutionException', message: expect.stringContaining(`${limit}`) });
  setProperties('world', many(QUOTA.properties, 1));
  expect(() => setProperties('world', Object.entries({ k0: 2, more: 2 }))).toThrow(refusal(QUOTA.properties));
  expect(get('k0')).toBe(1);
  setProperties('world', Object.entries({ more: 2, k0: null }));
  clearProperties('world');
  const long = 'x'.repeat(32_767);
  setProperties('world', many(1023, long));
  expect(() => set('more', long)).toThrow(refusal(QUOTA.bytes));
});

test('what cannot be read is never overwritten', async () => {
  const { load, plant, stored, logged } = await start();
  await plant('property/world/torn', '{"x":1');
  await plant('property/world/fine', '1');
  const { get, set, clearProperties, end } = await load();
  expect([get('fine'), logged.warn]).toEqual([1, [expect.stringContaining('property/world/torn')]]);
  for (const use of [() => get('torn'), () => set('torn', 1), () => set('torn', null)]) expect(use).toThrow('damaged');
  clearProperties('world');
  await end();
  expect([stored('property/world/torn'), stored('property/world/fine')]).toEqual(['{"x":1', null]);

  await plant('property-version', '2');
  await expect(load()).rejects.toThrow('have format 2');
});

test('the properties of items that are gone do not pile up, and those of absent players stay', async () => {
  const { load, join, task, tick, disk } = await start();
  const alex = join('Alex');
  await tick();
  const { get, set, flush, end } = await load();
  const drop = () => task('world.spawnItem', { x: 5, y: -60, z: 5, item: { type: 'minecraft:stone', amount: 1 } });
  await task('world.create', { name: 'far' });
  const lasting = task('world.spawnEntity', { world: 'far', type: 'pig', x: 5, y: -60, z: 5 });
  const first = drop();
  for (const holder of [uuidOf('Alex'), lasting, first]) set('n', 1, holder);
  await task('world.unload', { world: 'far' });
  task('entity.remove', { uuid: first });
  alex.does.leave();
  await flush();
  for (let count = 2; count < FIRST_SWEEP; count++) {
    const uuid = drop();
    set('n', 1, uuid);
    task('entity.remove', { uuid });
  }
  await flush();
  await end();
  const next = await load();
  for (const read of [get, next.get]) {
    expect([uuidOf('Alex'), lasting, first].map((holder) => read('n', holder))).toEqual([1, 1, undefined]);
  }
  expect(disk.writes.flat()).toHaveLength(4);
});

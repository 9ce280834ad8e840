import { expect, test, vi } from 'vitest';
import { containerAt, countIn, stackOf } from '../containers/containers.testkit.ts';
import { settle, startGame } from '../game.testkit.ts';
import { killableDisk, randomFrom } from './kill.testkit.ts';

const at = (x) => ({ x, y: -60, z: 3 });
const firstChunk = { chunkX: 0, chunkZ: 0 };
const drop = (uuid, world) => ({ uuid, world, ...firstChunk, type: 'test:thing', state: { n: 1 } });

async function start(disk = killableDisk(), options = {}) {
  const kit = await startGame({ storage: disk.storage, ...options });
  const { player } = kit.join('Alex').got('entered')[0];
  const { database } = disk.storage;
  return {
    ...kit,
    disk,
    database,
    player,
    /** Puts apples in a barrel of the player's world. */
    async stock(x, count) {
      await kit.task('world.setBlock', { ...at(x), world: player.world.name, blockType: 'barrel' });
      (await containerAt(player.world, at(x))).set(0, stackOf('apple', count));
    },
    stockAt: async (x) => (await containerAt(player.world, at(x)))?.slots[0]?.count,
    enter: (world) => kit.task('player.teleport', { uuid: player.uuid, world, ...at(0) }),
    addEntity: (entity) => database.writeHoldings({ players: [], entities: [entity], removedEntities: [], blocks: [] }),
    async commit() {
      kit.game.flush();
      await database.committed();
    },
    restart: async () => start(await disk.afterKill(), options),
  };
}

test('whenever it is killed, with either file slow or failing, every item is in one place', async () => {
  const places = [1, 2, 17, 1600];
  const log = { info() {}, warn() {}, error: (line) => expect.soft(line).toContain('disk is full') };
  for (let seed = 0; seed < Number(process.env.YEOW_KILLS ?? 2); seed++) {
    const random = randomFrom(seed);
    let server = await start(killableDisk({ seed }), { log });
    for (const x of places) await server.stock(x, 10);
    await server.commit();
    for (let life = 0; life < 8; life++) {
      const { player, task, disk } = server;
      const holder = (index) =>
        index < places.length ? containerAt(player.world, at(places[index])) : player.inventory;
      for (let steps = 5 + random(40); steps > 0; steps--) {
        const [from, to] = [await holder(random(5)), await holder(random(5))];
        if (countIn(from) > 0 && !from.isGone) {
          from.set(0, stackOf('apple', countIn(from) - 1));
          to.set(0, stackOf('apple', countIn(to) + 1));
        }
        if (random(3) === 0) task('world.save').catch(() => {});
        if (random(9) === 0) Promise.resolve(task('world.unloadChunk', { x: 100, z: 0 })).catch(() => {});
        if (random(9) === 0) disk.fail(['database', 'regions'][random(2)], random(3) === 0);
        await (random(2) ? server.tick() : settle());
      }
      server = await server.restart();
      let total = countIn(server.player.inventory);
      for (const x of places) total += (await server.stockAt(x)) ?? 0;
      expect(total, `seed ${seed}, life ${life}`).toBe(40);
    }
  }
});

test('a tick writes what has moved in it, once, and a save takes the rows away', async () => {
  const { stock, tick, database, task } = await start();
  await tick();
  const write = vi.spyOn(database, 'writeHoldings');
  for (const count of [1, 2, 3]) await stock(1, count);
  task('world.setBlock', { ...at(2), blockType: 'stone' });
  await tick(3);
  const row = { world: 'world', ...firstChunk, cell: 0x431, state: 'minecraft:barrel[facing=north,open=false]' };
  expect(write.mock.calls).toMatchObject([[{ players: [], blocks: [row] }]]);
  expect(database.readBlocks('world', firstChunk)).toMatchObject([row]);
  await task('world.save');
  expect(database.readBlocks('world', firstChunk)).toEqual([]);
});

test('a replay undoes no later write, whether or not its row is still there', async () => {
  const server = await start();
  const { stock, task, disk } = server;
  await stock(1, 5);
  await server.commit();
  task('world.fill', { from: at(1), to: at(1), blockType: 'stone' });
  await server.commit();
  task('world.setBlock', { ...at(1), blockType: 'glass' });
  await server.commit();
  expect((await server.restart()).blockAt(1, -60, 3)).toBe('glass');

  const { removeBlocks } = server.database;
  server.database.removeBlocks = (...args) => [disk.fail('database'), removeBlocks(...args)][1];
  await task('world.save');
  task('world.setBlock', { ...at(1), blockType: 'gold_block' });
  await expect(task('world.save')).rejects.toThrow('yeow.sqlite cannot be written');
  disk.fail('database', false);
  await task('world.save');
  expect((await server.restart()).blockAt(1, -60, 3)).toBe('gold_block');
});

test('a container that a plugin hands out and then takes away goes in the same commit', async () => {
  const server = await start();
  await server.stock(1, 5);
  await server.task('world.save');
  server.player.inventory.add(stackOf('apple', await server.stockAt(1)));
  server.task('world.setBlock', { ...at(1), blockType: 'air' });
  await server.commit();
  const next = await server.restart();
  expect([countIn(next.player.inventory), await next.stockAt(1)]).toEqual([5, undefined]);
});

test.each(['store.set', 'pdc.set'])('what %s has stored is never found without the items before it', async (type) => {
  const server = await start();
  server.player.inventory.add(stackOf('apple', 5));
  await server.task(type, { key: 'claimed', value: 'yes' }).result;
  expect(countIn((await server.restart()).player.inventory)).toBe(5);
});

test('while the database fails, a chunk with rows waits, others are saved, and save-all says so', async () => {
  const server = await start();
  const { game, disk, logged } = server;
  disk.fail('database');
  await server.stock(1, 5);
  server.task('world.setBlock', { ...at(17), blockType: 'stone' });
  game.runConsole('save-all');
  await expect.poll(() => logged.error.at(-1), { interval: 1 }).toMatch(/^Unable to save.*yeow.sqlite/);
  const next = await server.restart();
  expect([next.blockAt(1, -60, 3), next.blockAt(17, -60, 3)]).toEqual(['air', 'stone']);

  disk.fail('database', false);
  await game.close();
  logged.error.length = 0;
  expect(await (await server.restart()).stockAt(1)).toBe(5);
});

test('while the database takes nothing, ticks stop adding cuts, and lose no change', async () => {
  const { database, stock, game, tick, commit, restart } = await start();
  const gate = Promise.withResolvers();
  const { writeHoldings } = database;
  database.writeHoldings = vi.fn((holdings) => writeHoldings(holdings).then(() => gate.promise));
  for (let count = 1; count <= 150; count++) await stock(1, count % 60).then(() => game.flush());
  expect(database.writeHoldings).toHaveBeenCalledTimes(100);
  gate.resolve();
  await tick();
  await commit();
  expect(await (await restart()).stockAt(1)).toBe(30);
});

/** About 240 KB. */
const heavy = () => {
  const pdc = Object.fromEntries([1, 2, 3, 4].map((n) => [`test:${n}`, 'x'.repeat(60_000)]));
  return stackOf('apple', 1, { pdc });
};

test.each(['player', 'container'])('a %s with huge items is not written out in every tick', async (kind) => {
  const { database, player, stock, game, commit, restart } = await start();
  await stock(1, 1);
  const holderOf = (who) => (kind === 'player' ? who.inventory : containerAt(who.world, at(1)));
  const holder = await holderOf(player);
  for (const slot of [1, 2, 3, 4]) holder.set(slot, heavy());
  const write = vi.spyOn(database, 'writeHoldings');
  for (let count = 1; count <= 20; count++) {
    holder.set(0, stackOf('apple', count));
    game.flush();
  }
  expect(write.mock.calls.length).toBeLessThan(4);
  for (let ticks = 0; ticks < 20; ticks++) await commit();
  expect((await holderOf((await restart()).player)).slots[0].count).toBe(20);
});

test.each([false, true])('what a region has no room for stays in the database (temporary: %s)', async (temporary) => {
  const first = await start();
  await first.task('world.create', { name: 'vault', temporary });
  first.enter('vault');
  // As when items grow on their way into an older format.
  const { chunks } = first.player.world.folder;
  const write = chunks.write.bind(chunks);
  chunks.write = (chunk) =>
    chunk.blockEntities.values().reduce((sum, { saved }) => sum + saved.length, 0) > 5e6
      ? Promise.reject(Error('too large'))
      : write(chunk);
  const stack = heavy();
  for (const [x, slots] of [
    [1600, 1],
    [1601, 27],
  ]) {
    await first.stock(x, 1);
    const container = await containerAt(first.player.world, at(x));
    for (let slot = 0; slot < slots; slot++) container.set(slot, stack);
  }
  const unload = async () => expect(await first.task('world.unloadChunk', { world: 'vault', x: 100, z: 0 })).toBe(true);
  const counts = ({ player }) => Promise.all([1600, 1601].map((x) => containerAt(player.world, at(x)).then(countIn)));
  const rows = () => first.database.readBlocks('vault', { chunkX: 100, chunkZ: 0 }).length;
  await unload();
  expect([rows(), await counts(first)]).toEqual([1, [1, 27]]);
  (await containerAt(first.player.world, at(1601))).set(0, undefined);
  await unload();
  expect(await counts(first)).toEqual([1, 26]);
  expect(first.logged.warn).toEqual([expect.stringMatching(/^Chunk 100, 0 of vault .* only in yeow.sqlite/)]);

  if (!temporary) {
    const next = await start(await first.disk.afterKill(), { settings: { worlds: [{ name: 'vault' }] } });
    next.enter('vault');
    expect(await counts(next)).toEqual([1, 26]);
  }
  (await containerAt(first.player.world, at(1601))).takeAll();
  await unload();
  expect([rows(), await counts(first)]).toEqual([0, [1, 0]]);
});

test('a replay saves and lets go of its chunks, and one that cannot be read or saved keeps its rows', async () => {
  const server = await start();
  const places = Array.from({ length: 70 }, (_, index) => 1600 + index * 16);
  for (const x of places) await server.stock(x, 5);
  await server.commit();
  const rowsOf = ({ database }) => places.flatMap((x) => database.readBlocks('world', { chunkX: x >> 4, chunkZ: 0 }));

  const full = await server.disk.afterKill();
  full.fail('regions');
  const stuck = await start(full);
  expect(stuck.logged.error.splice(0)).toEqual([expect.stringMatching(/^Saving failed/)]);
  expect([rowsOf(stuck).length, stuck.player.world.chunks.peek(169, 0)]).toEqual([70, undefined]);
  expect(await stuck.stockAt(169 * 16)).toBe(5);

  const disk = await full.afterKill();
  const { open } = disk.storage.shelf;
  const faults = {
    100: async () => ({ kind: 'refused', problem: 'Too new.' }),
    101: () => Promise.reject(Error('EIO')),
  };
  disk.storage.shelf.open = async (name) => {
    const folder = await open(name);
    const read = folder?.chunks.read;
    if (read) folder.chunks.read = (x, z) => faults[x]?.() ?? read(x, z);
    return folder;
  };
  const next = await start(disk);
  expect(next.logged.error.splice(0)).toEqual([expect.stringContaining('EIO')]);
  expect(next.logged.info).toContain("Recovered 68 of world's blocks, which changed after it was last saved.");
  expect(next.logged.warn.at(-1)).toMatch(/^2 of world's chunks cannot be read/);
  expect([rowsOf(next).length, next.player.world.chunks.peek(102, 0)]).toEqual([2, undefined]);
  faults[101] = undefined;
  expect([await next.stockAt(101 * 16), await next.stockAt(102 * 16)]).toEqual([5, 5]);
});

test('a copy has the rows and entities of its template, a temporary world adds none, and a deleted one leaves none', async () => {
  const before = await start();
  await before.task('world.create', { name: 'Map' });
  before.enter('map');
  await before.stock(1, 5);
  before.enter('world');
  await before.commit();

  const { task, enter, stock, stockAt, database, commit, addEntity } = await before.restart();
  addEntity(drop('one', 'Map'));
  await task('world.copy', { world: 'map', name: 'round', temporary: true });
  enter('round');
  expect(await stockAt(1)).toBe(5);
  expect(database.readEntities('round')).toEqual([drop(expect.stringMatching(/^[\da-f-]{36}$/), 'round')]);
  await stock(2, 1);
  await commit();
  expect(database.readBlocks('round', firstChunk)).toEqual([]);

  const left = () => [database.readBlocks('map', firstChunk).length, database.readEntities('map').length];
  expect(left()).toEqual([1, 1]);
  await task('world.delete', { world: 'map' });
  expect(left()).toEqual([0, 0]);
});

test.each(['deleted', 'replaced'])('a world whose folder was %s gets nothing of the old one', async (how) => {
  const options = { settings: { worlds: [{ name: 'hub', seed: 1 }] } };
  const server = await start(killableDisk(), options);
  server.enter('hub');
  await server.stock(1, 5);
  server.addEntity(drop('one', 'hub'));
  await server.commit();
  const disk = await server.disk.afterKill();
  await disk.storage.shelf.remove('hub');
  if (how === 'replaced') await (await disk.storage.shelf.copy('world', 'hub', {})).close();

  const { stockAt, database, logged, enter } = await start(disk, options);
  enter('hub');
  expect([await stockAt(1), database.readEntities('hub')]).toEqual([undefined, []]);
  expect(logged.warn).toEqual([expect.stringMatching(/hub was deleted or replaced.*blocks \(1\).*entities \(1\)/)]);
});

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATA_VERSION, tag, writeNbt } from '@yeow/storage';
import { describe, expect, test } from 'vitest';
import { settle, startGame, uuidOf } from '../game.testkit.ts';
import { serverFolder } from './disk.testkit.ts';
import { storageInMemory } from './open-storage.ts';

const far = { x: 5000, y: 7, z: -5000 };
const typeAt = async (task, at) => (await task('world.getBlock', at)).type.replace('minecraft:', '');

describe('on disk', () => {
  test('worlds, their state and players are as they were after a restart', async () => {
    const folder = serverFolder();
    const first = await folder.start({ worlds: [{ name: 'Sky', terrain: 'void', biome: 'Cherry_Grove' }] });
    await first.task('world.setBlock', { ...far, world: 'sky', blockType: 'oak_stairs', state: { facing: 'east' } });
    await first.task('world.loadChunk', { x: 90, z: 90 });
    first.task('world.setTime', { value: 18_000 });
    first.task('world.setStorm', { value: true });
    first.task('world.setDifficulty', { value: 'hard' });
    first.task('world.setGameRule', { rule: 'raids', value: 'false' });
    first.task('world.setBorderMoving', { from: 100, to: 50, seconds: 10 });
    first.task('world.setSpawnLocation', { x: 100, y: -50, z: 7, yaw: 90, pitch: 0 });
    const alex = first.join('Alex');
    await expect.poll(() => alex.got('entered')).toHaveLength(1);
    alex.hold('oak_log', 3);
    alex.does.holdSlot(3);
    alex.does.setFlying(true);
    first.task('player.teleport', { uuid: alex.uuid, world: 'sky', x: 1.5, y: 70, z: 2.5, yaw: 30 });
    await first.stop();

    const { task, join: rejoin, tick } = await folder.start({ worlds: [{ name: 'sky' }], gameMode: 'survival' });
    expect(task('world.getAll')).toEqual([{ name: 'world' }, { name: 'Sky' }]);
    expect(await task('world.getBlock', { ...far, world: 'sky' })).toMatchObject({ state: { facing: 'east' } });
    expect(await task('world.getBiome', { ...far, world: 'sky' })).toBe('minecraft:cherry_grove');
    expect(await typeAt(task, { world: 'sky', x: 900, y: -64, z: 0 })).toBe('air');
    expect(await Promise.all([90, 91].map((x) => task('world.isChunkGenerated', { x, z: 90 })))).toEqual([true, false]);
    expect(['Time', 'Storm', 'Difficulty', 'SpawnLocation'].map((what) => task(`world.get${what}`))).toEqual([
      18_000,
      true,
      'hard',
      { x: 100, y: -50, z: 7, yaw: 90, pitch: 0 },
    ]);
    expect(task('world.getGameRule', { rule: 'disableRaids' })).toBe(true);
    await tick(100);
    expect(task('world.getBorder').size).toBeCloseTo(75);

    const again = rejoin('Alex');
    await expect.poll(() => again.got('entered')).toHaveLength(1);
    expect(task('player.snap', { uuid: again.uuid })).toMatchObject({
      location: { world: 'Sky', x: 1.5, y: 70, z: 2.5, yaw: 30 },
      gamemode: 'creative',
      isFlying: true,
    });
    expect(again.got('inventory')[0].player.inventory.inHand('main').type.name).toBe('oak_log');
  });

  test('a copy has the changes of its template, and a temporary one leaves nothing behind', async () => {
    const folder = serverFolder();
    const { task, stop } = await folder.start();
    await task('world.create', { name: 'template', terrain: 'noise', seed: 7 });
    await task('world.setBlock', { ...far, world: 'template', blockType: 'gold_block' });
    await task('pdc.set', { world: 'template', key: 'map', value: 'hills' }).result;
    for (const [name, temporary] of [
      ['round', true],
      ['kept', false],
    ]) {
      expect(await task('world.copy', { world: 'template', name, temporary })).toEqual({ name });
      expect(await typeAt(task, { ...far, world: name })).toBe('gold_block');
      expect(await task('pdc.get', { world: name, key: 'map' }).result).toBe('hills');
      await task('world.setBlock', { ...far, world: name, blockType: 'glass' });
    }
    expect(await typeAt(task, { ...far, world: 'template' })).toBe('gold_block');
    await task('world.unload', { world: 'kept' });
    await task('world.delete', { world: 'template' });
    await stop();

    const next = await folder.start();
    const loaded = await Promise.all(['round', 'template', 'KEPT'].map((name) => next.task('world.load', { name })));
    expect(loaded).toEqual([null, null, { name: 'kept' }]);
    expect(await typeAt(next.task, { ...far, world: 'kept' })).toBe('glass');
    expect(next.task('world.getSeed', { world: 'kept' })).toBe(7);
  });

  test('a player whose file from Paper is damaged stays out, so that no blank record takes its place', async () => {
    const folder = serverFolder();
    const { join: joinAs, logged, storage } = await folder.start();
    mkdirSync(join(folder.dir, 'world/playerdata'));
    writeFileSync(join(folder.dir, `world/playerdata/${uuidOf('Alex')}.dat`), 'torn');
    const alex = joinAs('Alex');
    await expect.poll(() => alex.closedWith).toContain('could not be read');
    expect(logged.error.splice(0)).toEqual([expect.stringContaining(`${alex.uuid}.dat`)]);
    expect(await storage.database.readPlayer(alex.uuid)).toBeUndefined();
  });

  test('an emptied database is refused', async () => {
    const folder = serverFolder();
    await (await folder.start()).stop();
    writeFileSync(join(folder.dir, 'world/yeow.sqlite'), '');
    await expect(folder.start()).rejects.toThrow('yeow.sqlite is empty');
  });

  test('a damaged chunk is named and set aside, and its neighbour is whole', async () => {
    const folder = serverFolder();
    const first = await folder.start();
    for (const x of [512, 528]) await first.task('world.setBlock', { x, y: 0, z: 0, blockType: 'stone' });
    await first.stop();
    const path = join(folder.dir, 'world/region/r.1.0.mca');
    const region = readFileSync(path);
    const start = region.readUIntBE(0, 3) * 4096;
    writeFileSync(path, region.fill(0x55, start + 10, start + 60));

    const { task, logged } = await folder.start();
    expect([await typeAt(task, { x: 512, y: 0, z: 0 }), await typeAt(task, { x: 528, y: 0, z: 0 })]).toEqual([
      'air',
      'stone',
    ]);
    expect(logged.error.splice(0)).toEqual([expect.stringMatching(/32, 0.*r\.1\.0\.mca/)]);
    expect(readdirSync(join(folder.dir, 'world/corrupt'))).toHaveLength(1);
    expect(existsSync(path)).toBe(true);
  });
});

/** A game whose main world's chunks go through `read` and `write`, which get the real ones. */
async function withChunks({ read = (real) => real(), write = (real) => real() }: any, settings = {}) {
  const storage = storageInMemory();
  const create = storage.shelf.create.bind(storage.shelf);
  storage.shelf.create = async (...args) => {
    const folder = await create(...args);
    const { chunks } = folder;
    return Object.create(folder, {
      chunks: {
        value: {
          has: (x, z) => chunks.has(x, z),
          read: (x, z) => read(() => chunks.read(x, z), x, z),
          write: (chunk) => write(() => chunks.write(chunk), chunk),
        },
      },
    });
  };
  return startGame({ storage, settings });
}

test('autosave writes the chunks that have changed, once', async () => {
  const written = [];
  const write = (real, { x }) => written.push(x) && real();
  const { task, tick } = await withChunks({ write }, { autosaveSeconds: 1 });
  for (const x of [0, 1, 16]) task('world.setBlock', { x, y: 0, z: 0, blockType: 'stone' });
  await tick(19);
  expect(written).toEqual([]);
  await tick(45);
  expect(written).toEqual([0, 1]);
});

test('a chunk that changes while it is being written is written again', async () => {
  const gate = Promise.withResolvers();
  const written = [];
  const write = (real, { sections }) => written.push(sections[4][0]) && gate.promise.then(real);
  const { task } = await withChunks({ write });
  task('world.setBlock', { x: 0, y: 0, z: 0, blockType: 'stone' });
  const first = task('world.save');
  await expect.poll(() => written).toHaveLength(1);
  task('world.setBlock', { x: 0, y: 0, z: 0, blockType: 'granite' });
  gate.resolve();
  await first;
  await task('world.save');
  expect(written).toEqual([1, 2]);
});

test('a failed write is reported once and tried again, and its chunk stays in memory till then', async () => {
  let isFull = true;
  const write = (real) => (isFull ? Promise.reject(new Error('r.9.-10.mca: no space left')) : real());
  const { game, task, tick, logged } = await withChunks({ write });
  const isLoaded = () => task('world.isChunkLoaded', { x: far.x >> 4, z: far.z >> 4 });
  await task('world.setBlock', { ...far, blockType: 'stone' });
  await tick(250);
  expect(isLoaded()).toBe(true);
  expect(logged.error.splice(0)).toEqual([expect.stringMatching(/^Saving failed.*no space left/)]);
  game.runConsole('save-all');
  await expect.poll(() => logged.error.splice(0)).toEqual([expect.stringMatching(/^Unable to save.*no space left/)]);
  expect(logged.info.join()).not.toContain('Saved');

  isFull = false;
  await tick(150);
  expect(isLoaded()).toBe(false);
  expect(logged.info).toContain('Saving works again, and everything is saved.');
  expect(await typeAt(task, far)).toBe('stone');
});

test('a refused chunk is named, shown empty, and neither used nor written', async () => {
  const problem = 'Chunk 1, 0 is from Minecraft 1.12.';
  const written = [];
  const {
    task,
    join: joinAs,
    tick,
    logged,
  } = await withChunks({
    read: (real, x, z) => (x === 1 && z === 0 ? Promise.resolve({ kind: 'refused', problem }) : real()),
    write: (real, { x }) => written.push(x) && real(),
  });
  const at = { x: 16, y: -61, z: 0 };
  for (const type of ['getBlock', 'setBlock', 'getHighestBlockY', 'getBiome', 'getSkyLightLevel']) {
    expect(() => task(`world.${type}`, { ...at, blockType: 'stone' })).toThrow(problem);
  }
  expect(() => task('world.fill', { from: at, to: at, blockType: 'stone' })).toThrow(problem);
  const alex = joinAs('Alex');
  alex.hold('stone');
  alex.walk(15);
  alex.click(15, -61, 0, { face: 'east' });
  await tick();
  await task('world.save');
  expect(
    alex
      .got('chunkShown')
      .find(({ chunk }) => chunk.x === 1 && chunk.z === 0)
      .chunk.get(16, -61, 0),
  ).toBe(0);
  expect([written, logged.warn]).toEqual([[], [expect.stringContaining(problem)]]);
});

test('a chunk that the disk fails to give is not made anew, and is asked for again', async () => {
  let isBroken = false;
  const { task, logged } = await withChunks({ read: (real) => (isBroken ? Promise.reject(new Error('EIO')) : real()) });
  await task('world.setBlock', { ...far, blockType: 'stone' });
  expect(await task('world.unloadChunk', { x: far.x >> 4, z: far.z >> 4 })).toBe(true);
  isBroken = true;
  await expect(task('world.getBlock', far)).rejects.toThrow('Chunk 312, -313 of world cannot be loaded: EIO');
  expect(logged.error.splice(0)).toHaveLength(1);
  isBroken = false;
  expect(await typeAt(task, far)).toBe('stone');
});

test('memory holds the chunks in view, however far a player has come', async () => {
  const { task, join: joinAs, tick } = await startGame();
  const alex = joinAs('Alex');
  for (let x = 200; x <= 2000; x += 200) {
    task('player.teleport', { uuid: alex.uuid, x, y: -60, z: 0 });
    await task('world.setBlock', { x, y: 0, z: 0, blockType: 'stone' });
    await tick(5);
  }
  await tick(130);
  await settle();
  expect(alex.got('entered')[0].player.world.chunks.count).toBe(5 * 5 + 7 * 7);
});

test('a player whose record cannot be read stays out, and the record is kept', async () => {
  const storage = storageInMemory();
  const { join: joinAs, logged } = await startGame({ storage });
  const alex = joinAs('Alex');
  alex.walk(3);
  alex.does.leave();
  const { readPlayer } = storage.database;
  storage.database.readPlayer = () => Promise.reject(new Error('disk I/O error'));
  const refused = joinAs('Alex');
  await expect.poll(() => refused.closedWith).toContain('could not be read');
  expect(logged.error.splice(0)).toEqual(['The saved data of Alex could not be read: disk I/O error']);
  storage.database.readPlayer = readPlayer;
  await settle();
  expect(joinAs('Alex').location().x).toBe(3);
});

test('a view passes over a chunk that fails to load, which is tried again at each sweep', async () => {
  let reads = 0;
  let isBroken = true;
  const read = (real, x, z) => (x === 3 && z === 0 && ++reads && isBroken ? Promise.reject(new Error('EIO')) : real());
  const { join: joinAs, tick, logged } = await withChunks({ read });
  const alex = joinAs('Alex');
  await tick(79);
  expect([alex.got('chunkShown').length, reads, logged.error.splice(0).length]).toEqual([49 - 6, 2, 1]);
  isBroken = false;
  await tick(5);
  expect(alex.got('chunkShown')).toHaveLength(49);
});

test('save-all has a player whose quit is parked, and does not wait for the commit of a copy', async () => {
  const storage = storageInMemory();
  storage.database.copyWorld = () => new Promise(() => {});
  const { game, task, join: joinAs, listen, logged } = await startGame({ storage });
  const alex = joinAs('Alex');
  listen('playerQuit');
  alex.walk(3);
  alex.does.leave();
  task('world.copy', { world: 'world', name: 'round' });
  game.runConsole('save-all');
  await expect.poll(() => logged.info).toContain('Saved the game');
  expect(storage.database.readPlayer(alex.uuid).state.location.x).toBe(3);
});

test('save-all waits for a world that begins to unload meanwhile', async () => {
  const storage = storageInMemory();
  const { game, task, tick, logged } = await startGame({ storage });
  await task('world.create', { name: 'arena' });
  const gate = Promise.withResolvers();
  const open = storage.shelf.open.bind(storage.shelf);
  storage.shelf.open = (name) => gate.promise.then(() => open(name));
  task('world.fill', { from: { x: 0, y: 0, z: 0 }, to: { x: 20, y: 20, z: 20 }, blockType: 'stone' });
  game.runConsole('save-all');
  await settle();
  task('world.load', { name: 'slow' });
  task('world.unload', { world: 'arena' });
  await tick(20);
  expect(logged.info).not.toContain('Saved the game');
  gate.resolve();
  await expect.poll(() => logged.info).toContain('Saved the game');
});

test('an item keeps its stored components when it is moved in creative mode', async () => {
  const storage = storageInMemory();
  const nbt = writeNbt({ value: { 'minecraft:repair_cost': tag('int', 3) } }).toString('base64');
  const components = { dataVersion: DATA_VERSION, nbt };
  const location = { world: 'world', x: 0, y: -60, z: 0, yaw: 0, pitch: 0 };
  const inventory = [{ slot: 2, type: 'minecraft:compass', count: 1, components }];
  const state = { location, gameMode: 'creative', isFlying: false, heldSlot: 0, inventory };
  await storage.database.writePlayer({ uuid: uuidOf('Alex'), name: 'Alex', lastSeenMs: 0, state });
  const alex = (await startGame({ storage })).join('Alex');
  const lifted = alex.does.creativeStacks()[2];
  alex.does.conjure(2, 0, 0);
  alex.does.conjure(5, lifted.type.id, 1, lifted.components);
  alex.hold('compass', 6);
  alex.does.leave();
  const stacks = storage.database.readPlayer(alex.uuid).state.inventory;
  expect(stacks.map((stack) => [stack.slot, stack.components])).toEqual([
    [5, components],
    [6, undefined],
  ]);
});

test('a player whose world is not loaded goes to the spawn, and the log says so', async () => {
  const { task, join: joinAs, logged } = await startGame();
  await task('world.create', { name: 'hub' });
  const alex = joinAs('Alex');
  task('player.teleport', { uuid: alex.uuid, world: 'hub', x: 9, y: -60, z: 9 });
  alex.does.leave();
  await task('world.unload', { world: 'hub' });
  expect(joinAs('Alex').location()).toMatchObject({ world: 'world', x: 0.5 });
  expect(logged.warn).toEqual(['Alex was in hub, which is not loaded, and goes to the spawn.']);
});

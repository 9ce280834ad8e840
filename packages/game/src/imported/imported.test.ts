import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { type Compound, DATA_VERSION, listTag, tag, tagOfJson, writeNbt } from '@yeow/storage';
import { expect, test, vi } from 'vitest';
import { startGame } from '../game.testkit.ts';
import { toPlain } from '../index.ts';
import { serverFolder } from '../saving/disk.testkit.ts';
import { storageInMemory } from '../saving/open-storage.ts';

const floats = (...values) => listTag('float', values);
let count = 0;
const entity = (id, at, json = {}, tags = {}): Compound => ({
  ...(tagOfJson({ id: `minecraft:${id}`, ...json }).value as Compound),
  Pos: listTag('double', at),
  UUID: tag('intArray', [1, 2, 3, ++count]),
  ...tags,
});

/** Each chunk is a data version with entities, or bytes. */
function writeRegion(path, chunks) {
  const file = Buffer.alloc((2 + chunks.length) * 4096);
  for (const [slot, chunk] of chunks.entries()) {
    const value = { DataVersion: tag('int', chunk[0]), Entities: listTag('compound', chunk.slice(1)) };
    const bytes = Buffer.isBuffer(chunk) ? chunk : deflateSync(writeNbt({ value }));
    const at = (2 + slot) * 4096;
    file.writeUInt32BE((2 + slot) * 256 + 1, slot * 4);
    file.writeUInt32BE(bytes.length + 1, at);
    file.set([2, ...bytes], at + 4);
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, file);
  return file;
}

const stored = async (kit, world = 'world') => {
  await kit.tick();
  return kit.storage.database.readEntities(world);
};
const idsIn = (kit, world) => kit.task('world.getEntities', { world });
const frame = (x) => entity('item_frame', [x + 0.5, -58.5, 1.03], { Facing: 3 });

test('frames, paintings, stands and displays of 1.21 and of 1.21.11 reach a player alike', async () => {
  const server = serverFolder();
  const setUp = await server.start();
  await setUp.task('world.create', { name: 'world_nether', environment: 'NETHER' });
  await setUp.stop();
  const [helmet, sword] = [{ id: 'minecraft:iron_helmet' }, { id: 'minecraft:iron_sword', count: 1 }];
  const chunkOf = (isOld) => {
    const text = (json) => (isOld ? JSON.stringify(json) : json);
    const gear = isOld
      ? { HandItems: [sword, {}], ArmorItems: [{}, {}, {}, helmet] }
      : { equipment: { mainhand: sword, head: helmet } };
    const anchor = isOld
      ? tagOfJson({ TileX: 4, TileY: -59, TileZ: 2 }).value
      : { block_pos: tag('intArray', [4, -59, 2]) };
    const Item = { ...sword, components: { 'minecraft:custom_name': text({ text: 'Sting' }) } };
    const stand = { ...gear, CustomName: text({ text: 'Guard', color: 'red' }), CustomNameVisible: true };
    const flags = { Small: true, NoBasePlate: true, NoGravity: true, Tags: ['shop'] };
    const pose = { Pose: tag('compound', { LeftArm: floats(10, 20, 30) }), Rotation: floats(90, 0) };
    const transformation = tag('compound', { scale: floats(2, 2, 2) });
    const sign = entity(
      'text_display',
      [7, -57, 7],
      { text: text({ text: 'Hi' }), billboard: 'center' },
      { transformation },
    );
    return [
      isOld ? 3953 : DATA_VERSION,
      entity('glow_item_frame', [1.5, -59.97, 1.5], { Facing: 1, ItemRotation: 3, Invisible: true, Item }),
      entity('painting', [4.97, -58, 3], { facing: 1, variant: 'minecraft:wither' }, anchor),
      entity('armor_stand', [6.25, -55, 6], { ...stand, ...flags }, pose),
      entity('pig', [7, -60, 7], {}, { Passengers: listTag('compound', [sign]) }),
      entity('item_display', [8, -57, 8], { item: helmet }),
      entity('block_display', [9, -57, 9], {
        block_state: { Name: isOld ? 'chain' : 'iron_chain', Properties: { axis: 'x' } },
      }),
    ];
  };
  writeRegion(join(server.dir, 'world/entities/r.0.0.mca'), [chunkOf(true), chunkOf(false)]);
  writeRegion(join(server.dir, 'world_nether/DIM-1/entities/r.0.0.mca'), [[DATA_VERSION, frame(1)]]);

  const kit = await server.start();
  const ann = kit.join('Ann');
  await vi.waitFor(async () => {
    await kit.tick();
    expect(ann.got('figureAppeared')).toHaveLength(12);
    expect(idsIn(kit, 'world_nether')).toHaveLength(1);
  }, 20_000);
  const seen = Map.groupBy<string, any>(
    ann.got('figureAppeared').map(({ figure }) => figure),
    ({ type }) => type.name,
  );
  for (const era of [0, 1]) {
    const of = (type) => seen.get(type)[era];
    expect(of('glow_item_frame')).toMatchObject({
      looks: { facing: 'up', itemRotation: 3 },
      condition: { isInvisible: true },
    });
    expect(of('glow_item_frame').looks.item.components.nbt['minecraft:custom_name']).toEqual(tag('string', 'Sting'));
    expect(of('painting').looks).toEqual({ facing: 'west', painting: 'minecraft:wither' });
    expect(of('painting').location).toMatchObject({ x: 4.5, y: -58.5, z: 2.5 });
    expect(of('armor_stand')).toMatchObject({
      location: { x: 6.25, y: -55, yaw: 90 },
      labels: { customName: '§cGuard', showsName: true, tags: new Set(['shop']) },
      looks: { stand: { isSmall: true, hasArms: false, hasBasePlate: false, pose: { left_arm: [10, 20, 30] } } },
    });
    expect(
      of('armor_stand')
        .gear.map((stack) => stack?.type.name ?? '')
        .join(),
    ).toBe('iron_sword,,,,,iron_helmet');
    expect(of('text_display').looks).toMatchObject({ billboard: 'center', scale: 2 });
    expect(toPlain(of('text_display').looks.text)).toBe('Hi');
    expect(of('item_display').looks.item.type.name).toBe('iron_helmet');
    expect(of('block_display').looks.blockState).toBe(kit.game.materials.stateOf('iron_chain', { axis: 'x' }));
  }
  expect(kit.logged.info).toContain('World world: imported 12 entities. 2 of other types stay in its files: 2 pig.');
  expect(kit.logged.warn).toEqual([]);
}, 60_000);

test('each is imported once, through restarts, copies, damage and its repair', async () => {
  const server = serverFolder();
  await (await server.start()).stop();
  const path = join(server.dir, 'world/entities/r.0.0.mca');
  const sound = [DATA_VERSION, frame(1), frame(2), frame(3)];
  const bytes = writeRegion(path, [sound, Buffer.from('rubbish')]);
  // More regions than a world waits for.
  for (let x = 1; x <= 10; x++) writeRegion(join(dirname(path), `r.${x}.0.mca`), [[DATA_VERSION, frame(512 * x)]]);
  cpSync(join(server.dir, 'world'), join(server.dir, 'unopened'), {
    recursive: true,
    filter: (at) => !/sqlite/.test(at),
  });
  const imported = (kit, world) =>
    vi.waitFor(() => expect(kit.logged.info.join()).toContain(`World ${world}: imported`), 20_000);

  const first = await server.start();
  await imported(first, 'world');
  expect(first.logged.warn).toEqual([expect.stringContaining(`${path}: 1 chunks cannot be read, such as chunk 1, 0`)]);
  const rows = await stored(first);
  expect(rows).toHaveLength(13);
  const near = rows.filter(({ chunkX }) => chunkX === 0).map(({ uuid }) => uuid);
  await first.task('entity.remove', { uuid: near[0] });
  await first.task('world.copy', { world: 'world', name: 'kept', temporary: false });
  await first.task('world.copy', { world: 'world', name: 'arena', temporary: true });
  await first.task('world.copy', { world: 'unopened', name: 'fresh', temporary: true });
  await imported(first, 'fresh');
  await first.tick();
  const ids = ['world', 'kept', 'arena', 'fresh'].map((world) => idsIn(first, world));
  expect(ids.map(({ length }) => length)).toEqual([12, 12, 12, 13]);
  expect(new Set(ids.flat()).size).toBe(49);
  await first.task('entity.remove', { uuid: ids[2][0] });
  await first.task('world.delete', { world: 'arena' });
  expect([await stored(first, 'arena'), await stored(first, 'fresh')]).toEqual([[], []]);
  await first.stop();
  expect(readFileSync(path).equals(bytes)).toBe(true);

  writeRegion(path, [sound, [DATA_VERSION, frame(17)]]);
  const second = await server.start();
  await imported(second, 'world');
  await second.task('world.load', { name: 'kept' });
  expect([await stored(second), await stored(second, 'kept')].map(({ length }) => length)).toEqual([13, 12]);
  expect(idsIn(second, 'world')).toEqual(expect.arrayContaining(near.slice(1)));
}, 60_000);

test('a figure is committed with the note that it was taken, and one without room is not noted', async () => {
  const storage = storageInMemory();
  const found = { type: 'minecraft:item_frame', position: [1, 1, 1], yaw: 0, pitch: 0, tags: [], looks: {} };
  const entities = Array.from({ length: 1030 }, (_, id) => ({ ...found, id: String(id) }));
  const { create } = storage.shelf;
  storage.shelf.create = async (...args) => ({
    ...(await create(...args)),
    entityRegions: async () => ['r.0.0.mca'],
    readEntityRegion: async () =>
      ({ path: 'r.0.0.mca', fingerprint: 'f', entities, others: [], problems: [] }) as never,
  });
  const writes = vi.spyOn(storage.database, 'writeHoldings');
  const { tick, logged } = await startGame({ storage });
  await tick();
  expect(writes.mock.calls.map(([cut]) => [cut.entities.length, cut.notes.length])).toEqual([[1024, 1024]]);
  expect(logged.warn).toEqual([expect.stringMatching(/^r.0.0.mca: 6 entities are left out.*Too many entities/)]);
});

test("in a temporary copy, a saved rider sits on the copy's own vehicle", async () => {
  const { task, tick } = await startGame();
  const spawn = (type) => task('world.spawnEntity', { type, x: 1, y: -60, z: 1 });
  const [vehicle, rider] = [await spawn('pig'), await spawn('armor_stand')];
  await task('entity.addPassenger', { uuid: vehicle, passenger: rider });
  await tick();
  await task('world.copy', { name: 'arena', temporary: true });
  const copies = task('world.getEntities', { world: 'arena' });
  const seats = copies.map((uuid) => task('entity.getVehicle', { uuid })).filter(Boolean);
  expect(seats).toHaveLength(1);
  expect(copies).toContain(seats[0]);
  expect(copies).not.toContain(vehicle);
});

import { LateReply } from '@yeow/catalogue';
import { describe, expect, test, vi } from 'vitest';
import { allow, refuse, startGame } from '../game.testkit.ts';
import { storageInMemory } from '../saving/open-storage.ts';
import { MAX_FIGURES, MAX_FIGURES_PER_CHUNK } from './limits.ts';

const spot = { x: 4.5, y: -60, z: 4.5 };
const helmet = { type: 'minecraft:iron_helmet', amount: 1 };

async function start(options = {}) {
  const kit = await startGame(options);
  const alex = kit.join('Alex');
  await kit.tick(3);
  const known = () => {
    const ids = new Map();
    for (const update of alex.updates) {
      if (update.kind === 'figureAppeared') ids.set(update.figure.entityId, update.figure.type.name);
      if (update.kind === 'entitiesVanished') for (const id of update.entityIds) ids.delete(id);
    }
    return [...ids.values()];
  };
  return {
    ...kit,
    alex,
    known,
    spawn: (type, more = {}) => kit.task('world.spawnEntity', { type, ...spot, ...more }),
    snap: (uuid) => kit.task('entity.snap', { uuid }),
    put: (blockType, x, y, z) => kit.task('world.setBlock', { blockType, x, y, z }),
  };
}

describe('moving', () => {
  test('a mob falls at the pace that the game is known for, and comes to rest on the ground', async () => {
    const { spawn, snap, tick } = await start();
    const pig = spawn('pig', { y: -58 });
    await tick(3);
    expect(snap(pig).location.y).toBeCloseTo(-58 - 0.0784 - 0.155232);
    await tick(20);
    expect(snap(pig)).toMatchObject({ location: spot, isOnGround: true, velocity: { x: 0, y: 0, z: 0 } });
  });

  test('one at rest falls when its block goes, and stays while others change', async () => {
    const { spawn, snap, tick, put } = await start();
    put('stone', 4, -59, 4);
    const stand = spawn('armor_stand', { y: -58 });
    await tick(5);
    put('stone', 9, -59, 9);
    await tick(5);
    expect(snap(stand)).toMatchObject({ location: { y: -58 }, isOnGround: true });
    put('air', 4, -59, 4);
    await tick(20);
    expect(snap(stand).location.y).toBe(-60);
  });

  test('a wall stops the fastest push, and a mob climbs a slab', async () => {
    const { spawn, snap, tick, put, task } = await start();
    for (const y of [-60, -59]) put('glass_pane', 8, y, 4);
    const [hurled, nudged] = [spawn('zombie'), spawn('zombie', { z: 8.5 })];
    for (const x of [5, 6]) put('stone_slab', x, -60, 8);
    await tick(3);
    task('entity.setVelocity', { uuid: hurled, x: 10, y: 0, z: 0 });
    task('entity.setVelocity', { uuid: nudged, x: 0.6, y: -0.1, z: 0 });
    await tick(20);
    expect(snap(hurled).location.x).toBeCloseTo(8 + 7 / 16 - 0.3);
    expect(snap(nudged).location.y).toBe(-59.5);
  });

  test('without gravity it hangs, with it back it falls, and a hologram never does', async () => {
    const { spawn, snap, tick, task } = await start();
    const [pig, text] = [spawn('pig', { y: -55, gravity: false }), spawn('text_display', { y: -55 })];
    await tick(10);
    expect(snap(pig).location.y).toBe(-55);
    task('entity.setGravity', { uuid: pig, value: true });
    await tick(30);
    expect([snap(pig).location.y, snap(text).location.y]).toEqual([-60, -55]);
  });

  test('a mob floats on deep water', async () => {
    const { spawn, snap, tick, task } = await start();
    await task('world.fill', { from: { x: 3, y: -63, z: 3 }, to: { x: 5, y: -61, z: 5 }, blockType: 'water' });
    const cow = spawn('cow', { y: -63 });
    await tick(120);
    expect(snap(cow).location.y).toBeCloseTo(-60.7, 1);
  });

  test('a client knows exactly those in its chunks, and the moves that it is told add up', async () => {
    const { spawn, snap, tick, task, known, alex } = await start();
    const pig = spawn('pig', { y: -50, velocity: { x: 0.7, y: 0.3, z: -0.2 } });
    let believed = 4.5;
    alex.send = (update) => {
      alex.updates.push(update);
      if (update.kind === 'figuresMoved') believed += update.figures[0].shown.dx / 4096;
      if (update.kind === 'figurePlaced') believed = update.figure.body.x;
    };
    await tick(60);
    expect(believed).toBeCloseTo(snap(pig).location.x, 3);
    task('entity.teleport', { uuid: pig, x: 500, y: -60, z: 0 });
    expect(known()).toEqual([]);
    task('entity.teleport', { uuid: pig, ...spot });
    expect(known()).toEqual(['pig']);
  });
});

describe('spawning', () => {
  test('while its event is out, tasks find it and no client does', async () => {
    const { spawn, listen, task, known } = await start();
    const spawns = listen('entitySpawn');
    const spawning = spawn('pig');
    const uuid = spawns.heard[0].entity;
    task('entity.setCustomName', { uuid, value: 'Ham' });
    expect(known()).toEqual([]);
    await spawns.answer(allow());
    expect([await spawning, task('entity.getName', { uuid }), known()]).toEqual([uuid, 'Ham', ['pig']]);
  });

  test.each([
    ['cancelled', () => refuse()],
    ['removed meanwhile', (task, uuid) => task('entity.remove', { uuid }) ?? allow()],
  ])('one that is %s never comes', async (_, decide) => {
    const { spawn, listen, task, known } = await start();
    const spawns = listen('entitySpawn');
    const spawning = spawn('pig');
    const uuid = spawns.heard[0].entity;
    await spawns.answer(decide(task, uuid));
    expect([await spawning, task('entity.get', { uuid }), known()]).toEqual([null, null, []]);
    expect(spawns.outcomes).toMatchObject([{ cancelled: true }]);
  });

  test('an item that a plugin spawns waits for the verdict too, wherever a handler puts it', async () => {
    const { spawn, listen, task, alex, tick } = await start();
    const spawns = listen('entitySpawn');
    const spawning = [0, 1, 2].map(() => spawn('item', { item: helmet }));
    const [moved, removed] = spawns.heard.map(({ entity }) => entity);
    task('entity.teleport', { uuid: moved, ...spot, x: 9 });
    task('entity.remove', { uuid: removed });
    await tick(3);
    expect([alex.got('itemAppeared'), task('entity.getItem', { uuid: moved })]).toEqual([[], helmet]);
    for (const verdict of [allow(), allow(), refuse()]) await spawns.answer(verdict);
    expect(await Promise.all(spawning)).toEqual([moved, null, null]);
    expect(task('entity.query', { type: 'item' })).toMatchObject([{ uuid: moved, location: { x: 9 } }]);
  });

  test.each([
    ['Dragon', {}, 'Unknown entity type: Dragon'],
    ['player', {}, 'Spawn a mannequin'],
    ['item', {}, 'needs an "item"'],
    ['pig', { text: 'Oink' }, '"text" does not suit minecraft:pig'],
    ['painting', { painting: 'mona_lisa' }, 'Unknown painting: mona_lisa'],
    ['arrow', { shooter: 'nobody' }, 'Entity not found'],
  ])('%s with %o is refused, and leaves nothing', async (type, more, message) => {
    const { spawn, task, alex } = await start();
    expect(() => spawn(type, more)).toThrow(message);
    expect(task('world.getEntities')).toEqual([alex.uuid]);
  });

  test('a full chunk takes no spawn and no teleport', async () => {
    const { spawn, task } = await start();
    for (let count = 0; count < MAX_FIGURES_PER_CHUNK; count++) spawn('marker');
    expect(() => spawn('pig')).toThrow('a chunk takes 1024 and the server 32768');
    const uuid = spawn('pig', { x: -5 });
    expect(() => task('entity.teleport', { uuid, ...spot })).toThrow('Too many entities');
  });

  test('nor does a full server, in any world', async () => {
    const { spawn, task } = await start();
    await task('world.create', { name: 'round', temporary: true });
    for (let count = 0; count < MAX_FIGURES; count++) spawn('marker', { world: 'round', x: 16 * (count % 64) });
    expect(() => spawn('pig')).toThrow('a chunk takes 1024 and the server 32768');
    task('entity.remove', { uuid: task('world.getEntities', { world: 'round' })[0] });
    expect(spawn('pig')).toBeTypeOf('string');
  });

  test('one that is not persistent goes with its plugin', async () => {
    const { game, known, tick } = await start();
    const plugin = { name: 'holograms', isGone: false };
    game.host.tasks['world.spawnEntity']({ world: 'world', type: 'text_display', ...spot, persistent: false }, plugin);
    await tick();
    expect(known()).toEqual(['text_display']);
    plugin.isGone = true;
    await tick();
    expect(known()).toEqual([]);
  });

  test('/summon, /tag and /tp take any entity', async () => {
    const { game, task, logged } = await start();
    for (const line of ['summon Cow 3 -60 3', 'tag @e[type=cow] add herd', 'tp @e[tag=herd] 9 -60 9'])
      game.runConsole(line);
    expect(task('entity.query', { tags: ['herd'] })).toMatchObject([{ name: 'Cow', location: { x: 9.5, z: 9.5 } }]);
    expect(logged.info).toContain('Summoned new Cow');
  });
});

test('a query finds a body that reaches in from another chunk', async () => {
  const { spawn, task } = await start();
  for (let count = 0; count < 20; count++) spawn('marker');
  const dragon = spawn('ender_dragon', { x: 30, z: 24 });
  expect(task('world.getNearbyEntities', { x: 37, y: -58, z: 24, radius: 0.5 })).toEqual([dragon]);
});

describe('riding', () => {
  test('riders go where their vehicle does, a player until they sneak', async () => {
    const { spawn, snap, tick, task, alex } = await start();
    const [horse, parrot] = [spawn('horse'), spawn('parrot', { x: 40 })];
    expect(task('entity.addPassenger', { uuid: horse, passenger: alex.uuid })).toBe(true);
    expect(task('entity.addPassenger', { uuid: alex.uuid, passenger: parrot })).toBe(true);
    expect(task('entity.addPassenger', { uuid: parrot, passenger: horse })).toBe(false);
    task('entity.setVelocity', { uuid: horse, x: 1, y: 0, z: 0 });
    alex.walk(-9);
    await tick(20);
    const { x } = snap(horse).location;
    expect([x > 6, alex.location().x, snap(parrot).location.x]).toEqual([true, x, x]);

    alex.does.setSneaking(true);
    await tick();
    expect([snap(alex.uuid).vehicle, snap(parrot).vehicle]).toEqual([null, alex.uuid]);
    alex.does.leave();
    await tick(20);
    expect(snap(parrot).vehicle).toBeNull();
  });

  test('a teleport takes a player off first', async () => {
    const { spawn, task, alex } = await start();
    const uuid = spawn('pig');
    task('entity.addPassenger', { uuid, passenger: alex.uuid });
    alex.updates.length = 0;
    task('player.teleport', { uuid: alex.uuid, x: 1, y: -60, z: 1 });
    expect(alex.updates.slice(0, 2).map(({ kind }) => kind)).toEqual(['passengersChanged', 'placed']);
    expect(task('entity.getPassengers', { uuid })).toEqual([]);
  });
});

describe('saving', () => {
  test('all that a figure has is back after a restart, but for one that was removed or not persistent', async () => {
    const storage = storageInMemory();
    const first = await start({ storage });
    const kept = { customName: 'Guard', tags: ['red'], maxHealth: 50, glowing: true, equipment: { head: helmet } };
    const zombie = first.spawn('zombie', { ...kept, y: -20 });
    const display = first.spawn('block_display', { block: { type: 'oak_log', state: { axis: 'x' } } });
    first.task('entity.addPassenger', { uuid: zombie, passenger: display });
    const writing = first.task('pdc.set', { uuid: zombie, key: 'post', value: 'gate' });
    expect(writing).toBeInstanceOf(LateReply);
    first.spawn('cow', { persistent: false });
    const removed = first.spawn('pig');
    await first.tick(5);
    first.task('entity.remove', { uuid: removed });
    const before = [zombie, display].map(first.snap);
    await first.game.close();

    const second = await startGame({ storage });
    expect(second.task('world.getEntities').sort()).toEqual([zombie, display].sort());
    expect([zombie, display].map((uuid) => second.task('entity.snap', { uuid }))).toEqual(before);
    expect(second.task('entity.getEquipment', { uuid: zombie }).head).toEqual(helmet);
    expect(second.task('entity.isGlowing', { uuid: zombie })).toBe(true);
    expect(second.task('pdc.getAll', { uuid: zombie })).toEqual({ post: 'gate' });
  });

  test('many that come to rest at once are saved over several ticks, fewer if they hold much', async () => {
    const storage = storageInMemory();
    const { spawn, task, tick } = await start({ storage });
    const plain = Array.from({ length: 600 }, () => spawn('armor_stand'));
    const laden = Array.from({ length: 8 }, () => spawn('armor_stand'));
    for (const uuid of laden) task('pdc.set', { uuid, key: 'diary', value: 'x'.repeat(40_000) });
    await tick(20);
    const writes = vi.spyOn(storage.database, 'writeHoldings');
    for (const [uuids, mostInOneCut] of [
      [plain, 256],
      [laden, 2],
    ] as const) {
      writes.mockClear();
      for (const uuid of uuids) task('entity.setVelocity', { uuid, x: 0, y: 0.3, z: 0 });
      await tick(25);
      const cuts = writes.mock.calls.map(([{ entities }]) => entities.map(({ uuid }) => uuid));
      expect(new Set(cuts.flat())).toEqual(new Set(uuids));
      expect(Math.max(...cuts.map(({ length }) => length))).toBeLessThanOrEqual(mostInOneCut);
    }
  });

  test('one that is carried where no chunk is loaded is saved there', async () => {
    const storage = storageInMemory();
    const { spawn, task, tick, snap } = await start({ storage });
    const [uuid, rider] = [spawn('pig'), spawn('pig')];
    task('entity.addPassenger', { uuid, passenger: rider });
    await tick();
    task('entity.teleport', { uuid, ...spot, x: 2000 });
    await tick(600);
    const rows = await storage.database.readEntities('world');
    expect([snap(rider).location.x, rows.map(({ chunkX }) => chunkX)]).toEqual([2000, [125, 125]]);
  });

  test('one that moves to a temporary world is not left behind on disk', async () => {
    const storage = storageInMemory();
    const { spawn, task, tick } = await start({ storage });
    const uuid = spawn('pig');
    await tick();
    expect(await storage.database.readEntities('world')).toHaveLength(1);
    await task('world.create', { name: 'round', temporary: true });
    task('entity.teleport', { uuid, ...spot, world: 'round' });
    await tick();
    expect(await storage.database.readEntities('world')).toEqual([]);
  });

  test('a record of a later version stays as it is, with a warning', async () => {
    const storage = storageInMemory();
    await (await start({ storage })).game.close();
    const record = { uuid: 'u', world: 'world', chunkX: 0, chunkZ: 0, type: 'minecraft:pig', state: { version: 2 } };
    await storage.database.writeHoldings({ players: [], blocks: [], removedEntities: [], entities: [record] });
    const { game, logged } = await start({ storage });
    await game.close();
    expect(logged.warn).toEqual([expect.stringContaining('u: its format is version 2')]);
    expect(await storage.database.readEntities('world')).toEqual([record]);
  });
});

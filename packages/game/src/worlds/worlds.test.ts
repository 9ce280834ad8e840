import { describe, expect, test } from 'vitest';
import { allow, settle, startGame } from '../game.testkit.ts';

async function withArena(options = {}) {
  const kit = await startGame({ terrain: undefined, ...options });
  await kit.task('world.create', { name: 'Arena', layers: [{ block: 'sand', height: 4 }], biome: 'desert' });
  const send = ({ uuid }, world = 'arena') => kit.task('player.teleport', { uuid, world, x: 0.5, y: -60, z: 0.5 });
  return { ...kit, send };
}

describe('making', () => {
  test('each world has its own terrain, blocks and time', async () => {
    const { task } = await withArena();
    await task('world.create', { name: 'below', environment: 'NETHER' });
    task('world.setTime', { world: 'arena', value: 500 });
    const facts = (world) => [
      task('world.getBlock', { world, x: 0, y: task('world.getHighestBlockY', { world, x: 0, z: 0 }), z: 0 }).type,
      task('world.getBiome', { world, x: 0, y: 999, z: 0 }),
      task('world.getSkyLightLevel', { world, x: 0, y: 100, z: 0 }),
      task('world.snap', { world }).minY,
      ...['Time', 'Environment', 'WorldType'].map((what) => task(`world.get${what}`, { world })),
    ];
    expect(['world', 'arena', 'below'].map(facts)).toEqual([
      ['minecraft:grass_block', 'minecraft:plains', 15, -64, 0, 'NORMAL', 'FLAT'],
      ['minecraft:sand', 'minecraft:desert', 15, -64, 500, 'NORMAL', 'FLAT'],
      ['minecraft:grass_block', 'minecraft:nether_wastes', 0, 0, 0, 'NETHER', 'FLAT'],
    ]);
    const tooLow = { world: 'below', x: 0, y: -1, z: 0, blockType: 'stone' };
    expect(() => task('world.setBlock', tooLow)).toThrow('"y" must be from 0 to 255, not -1');
  });

  test('making one that exists gives it as it is, however often at once', async () => {
    const { task } = await withArena();
    const names = ['ARENA', 'new', 'New'].map((name) => task('world.create', { name, terrain: 'void' }));
    expect((await Promise.all(names)).map(({ name }) => name)).toEqual(['Arena', 'new', 'new']);
    expect(task('world.getHighestBlockY', { world: 'arena', x: 0, z: 0 })).toBe(-61);
  });

  test.each([
    ['world.create', { name: 'a', biome: 'moon' }, 'Unknown biome: moon'],
    ['world.create', { name: 'a', layers: [{ block: 'cheese', height: 1 }] }, 'Unknown block type: cheese'],
    ['world.create', { name: 'a', layers: Array(2).fill({ block: 'dirt', height: 200 }) }, 'room for 384'],
    ['world.create', { name: 'plugins' }, 'plugins'],
    ['world.copy', { world: 'arena', name: 'WORLD' }, 'There is a world named WORLD already'],
    ['world.copy', { world: 'moon', name: 'a' }, 'moon'],
    ['world.unload', { world: 'world' }, 'world is the main world'],
    ['world.delete', { world: 'world' }, 'world belongs to the operator'],
    ['world.delete', { world: 'moon' }, 'World not found: moon'],
  ])('%s with %o is refused', async (type, params, message) => {
    const { task } = await withArena();
    await expect(task(type, params)).rejects.toMatchObject({
      type: expect.any(String),
      message: expect.stringContaining(message),
    });
    expect(task('world.getAll')).toHaveLength(2);
  });

  test('only the plugin that made a world deletes it', async () => {
    const { game } = await withArena();
    const remove = (caller) => game.host.tasks['world.delete']({ world: 'arena' }, caller);
    await expect(remove({ name: 'other' })).rejects.toThrow('Arena belongs to the plugin test');
    await remove({ name: 'Test.worker', plugin: 'Test' });
  });
});

describe('players', () => {
  test('they see only their own world and those in it, and events name it', async () => {
    const { task, join, listen, send, tick } = await withArena();
    const [alex, sam] = [join('Alex'), join('Sam')];
    const [teleports, breaks] = ['playerTeleport', 'blockBreak'].map((type) => listen(type, () => allow()));
    send(alex);
    expect(teleports.heard[0]).toMatchObject({ from: { world: 'world' }, to: { world: 'Arena' } });
    expect(['world', 'arena'].map((world) => task('world.getPlayers', { world }))).toEqual([[sam.uuid], [alex.uuid]]);
    expect(sam.got('vanished')).toHaveLength(1);

    await tick();
    alex.updates.length = sam.updates.length = 0;
    alex.dig(1, -61, 0);
    sam.walk(2);
    task('world.setStorm', { value: true });
    await tick();
    expect(breaks.heard).toMatchObject([{ world: 'Arena', block: 'minecraft:sand' }]);
    const seen = (client) => ['sectionChanged', 'weather', 'moved'].map((kind) => client.got(kind).length);
    expect([seen(alex), seen(sam)]).toEqual([
      [1, 0, 0],
      [0, 1, 0],
    ]);
    send(sam);
    expect([alex.got('appeared'), sam.got('appeared')].map(({ length }) => length)).toEqual([1, 1]);
  });

  test('a parked dig does not follow its player into another world', async () => {
    const { join, listen, send, blockAt, task } = await withArena();
    const alex = join('Alex');
    const breaks = listen('blockBreak');
    alex.dig(1, -61, 0);
    send(alex);
    await breaks.answer();
    expect(breaks.outcomes[0].cancelled).toBe(true);
    expect(blockAt(1, -61, 0)).toBe('grass_block');
    expect(task('world.getBlock', { world: 'arena', x: 1, y: -61, z: 0 }).type).toBe('minecraft:sand');
  });

  test('when a world goes, those in it and on their way to it end up in the main one', async () => {
    const { task, join, listen, send } = await withArena();
    const [alex, sam] = [join('Alex'), join('Sam')];
    send(alex);
    const teleports = listen('playerTeleport');
    const parked = send(sam);
    const pendingWrite = task('world.setBlock', { world: 'arena', x: 999, y: 0, z: 0, blockType: 'stone' });
    await task('world.unload', { world: 'arena' });
    await Promise.all([teleports.answer(), pendingWrite]);
    expect([await parked, alex.location().world, sam.location().world]).toEqual([false, 'world', 'world']);
    expect(() => task('world.getTime', { world: 'arena' })).toThrow('World not found: arena');
    await task('world.load', { name: 'arena' });
    expect((await task('world.getBlock', { world: 'arena', x: 999, y: 0, z: 0 })).type).toBe('minecraft:stone');
  });

  test('one who quits in a temporary world comes back where they were before it', async () => {
    const { task, join, send } = await withArena();
    await task('world.copy', { world: 'arena', name: 'round', temporary: true });
    const alex = join('Alex');
    alex.walk(7);
    send(alex, 'round');
    alex.does.leave();
    await settle();
    expect(join('Alex').location()).toMatchObject({ world: 'world', x: 7 });
  });

  test('only operators build at a protected spawn, which other worlds do not have', async () => {
    const { game, task, join, send, blockAt } = await withArena({ settings: { spawnProtection: 2 } });
    const [alex, sam] = [join('Alex'), join('Sam')];
    for (const x of [2, 3]) alex.dig(x, -61, 0);
    expect([blockAt(2, -61, 0), blockAt(3, -61, 0)]).toEqual(['grass_block', 'air']);
    game.runConsole('op Alex');
    await settle();
    alex.dig(2, -61, 0);
    send(sam);
    sam.dig(2, -61, 0);
    const types = ['world', 'arena'].map((world) => task('world.getBlock', { world, x: 2, y: -61, z: 0 }).type);
    expect(types).toEqual(['minecraft:air', 'minecraft:air']);
  });
});

import protocol from 'minecraft-protocol';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { Playtest } from './index.ts';
import { caughtUp, guest, nextComponent, problemsOf, runsOf } from './playtest.testkit.ts';
import { serveProbe } from './probe.testkit.ts';

const playtest = new Playtest();
let server, inPlugin, alex, sam;

beforeAll(async () => {
  ({ server, inPlugin, alex, sam } = await serveProbe(playtest, { 'max-players': 7, motd: 'At first' }));
});
afterEach(() => expect(problemsOf(server)).toEqual([]));
afterAll(() => playtest[Symbol.asyncDispose]());

const uuidOf = (player) => player.bot.player.uuid;

describe('player', () => {
  test('get, getAll and isOnline know who the clients are', async () => {
    const [alexRef, samRef] = [alex, sam].map((player) => ({ uuid: uuidOf(player), name: player.name }));
    const found = await inPlugin(
      async ({ Player }, uuid) => ({
        all: await Player.getAll(),
        each: await Promise.all([uuid, 'sAM', 'al', 'Nobody'].map((identifier) => Player.get(identifier))),
        online: [await new Player(uuid).isOnline(), await new Player('no-such-uuid').isOnline()],
      }),
      alexRef.uuid,
    );
    expect(found).toEqual({ all: [alexRef, samRef], each: [alexRef, samRef, alexRef, null], online: [true, false] });
  });

  test.each([
    [
      '<red>Hot <bold>stuff',
      [
        { text: 'Hot ', color: 'red' },
        { text: 'stuff', color: 'red', bold: 1 },
      ],
    ],
    ['§aGo <red>', [expect.objectContaining({ text: 'Go <red>', color: 'green' })]],
    [{ text: '<#123456>é' }, [{ text: 'é', color: '#123456' }]],
    ["<click:run_command:'/list'>who", [{ text: 'who', click_event: { action: 'run_command', command: '/list' } }]],
  ])('sendMessage shows %j', async (message, runs) => {
    const shown = nextComponent(alex);
    await inPlugin(async ({ Player }, text) => (await Player.get('Alex')).sendMessage(text), message);
    expect(runsOf(await shown)).toEqual(runs);
  });

  test('sendMessage reaches that player alone, who translates it', async () => {
    await inPlugin(async ({ Player }) =>
      (await Player.get('Alex')).sendMessage({ key: 'multiplayer.player.joined', args: ['Herobrine'] }),
    );
    await alex.heard.waitFor('Herobrine joined the game');
    await caughtUp(sam, alex);
    expect(sam.heard.lines.join()).not.toContain('Herobrine');
  });

  test('teleport moves and turns the client, and getLocation and snap agree', async () => {
    const location = { x: -4.5, y: -60, z: 6.25, yaw: 90, pitch: 45, world: 'world' };
    alex.bot.setControlState('sneak', true);
    await caughtUp(sam, alex);
    const read = await inPlugin(async ({ Player }, to) => {
      const player = await Player.get('Alex');
      return [await player.teleport(to), await player.getLocation(), await player.snap()];
    }, location);
    alex.bot.setControlState('sneak', false);
    const flags = { isOp: false, isFlying: false, isSneaking: true, isSprinting: false, isDead: false };
    expect(read).toMatchObject([
      true,
      location,
      { uuid: uuidOf(alex), name: 'Alex', location, gamemode: 'creative', ...flags, health: 20, food: 20, level: 0 },
    ]);
    for (const viewer of [alex, sam]) await viewer.seesPlayer(alex, [-4.5, -60, 6.25]);
    // mineflayer's angles are radians, with yaw from the north and pitch upward.
    expect(alex.bot.entity.yaw).toBeCloseTo(Math.PI / 2);
    expect(alex.bot.entity.pitch).toBeCloseTo(-Math.PI / 4);
  });

  test('kick shows its reason, and calls about that player then fail', async () => {
    const kim = await guest(server, 'Kim');
    const uuid = uuidOf(kim);
    await inPlugin(({ Player }, id) => new Player(id).kick('§cTime for <bed>'), uuid);
    expect(await kim.heard.waitFor('Disconnected')).toBe('Disconnected: Time for <bed>');
    await alex.heard.waitFor('Kim left the game');
    await expect(inPlugin(({ Player }, id) => new Player(id).getLocation(), uuid)).rejects.toMatchObject({
      name: 'TaskError',
      taskType: 'player.getLocation',
      reason: expect.stringContaining('Player not found'),
    });
  });

  test('isOp and hasPermission follow the registered defaults and the console', async () => {
    const rights = () =>
      inPlugin(async ({ Player, registerPermission }) => {
        const player = await Player.get('Sam');
        const nodes = ['all', 'op', 'none'].map((who) => registerPermission({ node: `probe.${who}`, default: who }));
        const checks = [...nodes, 'probe.unregistered'].map((node) => player.hasPermission(node));
        return [await player.isOp(), await Promise.all(checks)];
      });
    expect(await rights()).toEqual([false, [true, false, false, false]]);
    await server.ask('op Sam', 'Made Sam');
    expect(await rights()).toEqual([true, [true, true, false, true]]);
    await server.ask('deop Sam', 'Made Sam');
  });
});

describe('world', () => {
  test('get, getAll and snap describe the world that the client is in', async () => {
    const [found, missing, all, snapshot] = await inPlugin(({ World }) =>
      Promise.all([World.get('world'), World.get('nether'), World.getAll(), new World('world').snap()]),
    );
    expect([found, missing, all]).toEqual([{ name: 'world' }, null, [{ name: 'world' }]]);
    const { minY, height } = alex.bot.game;
    expect(snapshot).toMatchObject({
      name: 'world',
      minY,
      maxY: minY + height - 1,
      spawnLocation: { x: 0.5, y: -60, z: 0.5 },
      players: [uuidOf(alex), uuidOf(sam)],
    });
  });

  test("setTime sets the client's clock, modulo a day, and it runs on", async () => {
    const time = await inPlugin(async ({ World }) => {
      const world = new World('world');
      await world.setTime(24_000 + 18_000);
      return world.getTime();
    });
    expect(Math.floor(time / 1000)).toBe(18);
    await expect.poll(() => Math.floor(alex.bot.time.timeOfDay / 1000)).toBe(18);
    await expect.poll(() => alex.bot.time.timeOfDay).toBeGreaterThan(time);
  });

  test('setBlock shows a block in its state, which getBlock and getHighestBlockY then find', async () => {
    const [before, block, after] = await inPlugin(async ({ World, Block }) => {
      const world = new World('world');
      const ground = await world.getHighestBlockY(-20, 3);
      await world.setBlock(-20, 100, 3, Block.of('oak_stairs', { facing: 'east', half: 'top', waterlogged: true }));
      return [ground, await world.getBlock(-20, 100, 3), await world.getHighestBlockY(-20, 3)];
    });
    const state = { facing: 'east', half: 'top', shape: 'straight', waterlogged: true };
    expect([before, after]).toEqual([-61, 100]);
    expect(block).toMatchObject({ type: 'minecraft:oak_stairs', state, location: { x: -20, y: 100, z: 3 } });
    await alex.seesBlock('oak_stairs', [-20, 100, 3]);
    expect(alex.blockAt([-20, 100, 3]).getProperties()).toEqual(state);
  });

  test('a block set far from everyone is there when a player comes', async () => {
    const kim = await guest(server, 'Kim');
    await inPlugin(async ({ World, Player }) => {
      await new World('world').setBlock(9000, -60, 9002, 'beacon');
      await (await Player.get('Kim')).teleport({ x: 9000, y: -60, z: 9000 });
    });
    await kim.seesBlock('beacon', [9000, -60, 9002]);
    kim.bot.quit();
    await alex.heard.next('Kim left the game');
  });

  test('a batch runs past the task that fails', async () => {
    const results = await inPlugin(({ postBatch }) =>
      postBatch(
        ['red_wool', 'unobtainium', 'blue_wool'].map((blockType, x) => ({
          type: 'world.setBlock',
          params: { world: 'world', x, y: -50, z: 0, blockType },
        })),
        { priority: 'low' },
      ),
    );
    expect(results).toEqual([true, expect.objectContaining({ err: expect.stringContaining('unobtainium') }), true]);
    await sam.seesBlock('blue_wool', [2, -50, 0]);
    expect([0, 1].map((x) => sam.blockAt([x, -50, 0]).name)).toEqual(['red_wool', 'air']);
  });
});

describe('server', () => {
  test('broadcast reaches every player and the log', async () => {
    await inPlugin(({ broadcast }) => broadcast('<gold>Hear ye'));
    for (const player of [alex, sam]) expect(await player.heard.waitFor('Hear ye')).toBe('Hear ye');
    await server.log.waitFor(/\] Hear ye$/);
  });

  test('setMotd changes the server list', async () => {
    const motds = await inPlugin(async ({ getMotd, setMotd }) => {
      const before = await getMotd();
      await setMotd('<green>Open');
      return [before, await getMotd()];
    });
    expect(motds).toEqual(['At first', '§aOpen']);
    const { description } = await protocol.ping(await server.ready());
    expect(runsOf(description)).toEqual([{ text: 'Open', color: 'green' }]);
  });

  test('getVersion, getTps and getMaxPlayers describe the server', async () => {
    const [version, tps, maxPlayers] = await inPlugin((api) =>
      Promise.all([api.getVersion(), api.getTps(), api.getMaxPlayers()]),
    );
    expect(version).toContain(alex.bot.version);
    expect(Object.keys(tps)).toEqual(['tps1m', 'tps5m', 'tps15m']);
    for (const rate of Object.values(tps)) expect(rate).toBeGreaterThan(0);
    expect([maxPlayers, alex.bot.game.maxPlayers]).toEqual([7, 7]);
  });

  test('the lists of materials are those that the client has', async () => {
    const { blocks, items, samples } = await inPlugin(async ({ getBlocks, getItems, getMaterials }) => ({
      blocks: (await getBlocks()).length,
      items: (await getItems()).length,
      samples: (await getMaterials()).filter(({ key }) => /:(stick|stone|water)$/.test(key)),
    }));
    const { blocksArray, itemsArray } = alex.bot.registry;
    expect([blocks, items]).toEqual([blocksArray.length, itemsArray.length]);
    expect(samples.toSorted((a, b) => a.key.localeCompare(b.key))).toEqual([
      { key: 'minecraft:stick', isBlock: false, isItem: true },
      { key: 'minecraft:stone', isBlock: true, isItem: true },
      { key: 'minecraft:water', isBlock: true, isItem: false },
    ]);
  });
});

test('a material is solid, is air, or wears out', async () => {
  const facts = await inPlugin(({ Material: { isSolid, isAir, getMaxDurability } }) =>
    Promise.all(
      ['stone', 'cave_air', 'diamond_sword'].map((type) =>
        Promise.all([isSolid(type), isAir(type), getMaxDurability(type)]),
      ),
    ),
  );
  expect(facts).toEqual([
    [true, false, 0],
    [false, true, 0],
    [false, false, 1561],
  ]);
});

describe('command', () => {
  test('a command answers to each of its labels and completes, until it is unregistered', async () => {
    await inPlugin(({ registerCommand, mm, getMotd }) =>
      registerCommand('echo', {
        aliases: ['e'],
        executor: ({ sender, label, args, reply }) => reply(mm`<gray>${sender.name} ${label} ${args.join('|')}`),
        async completer(sender, args) {
          await getMotd();
          return [`${args.length}:${args.at(-1)}:${sender.name}`];
        },
      }),
    );
    expect(await alex.ask('/echo a  b', 'Alex ')).toBe('Alex echo a|b');
    expect(await alex.ask('/probe:echo c')).toBe('Alex probe:echo c');
    alex.say("/e </gray><click:run_command:'/op'>\\<red>");
    expect(runsOf(await nextComponent(alex))).toEqual([
      { text: "Alex e </gray><click:run_command:'/op'>\\<red>", color: 'gray' },
    ]);
    expect(await alex.complete('/echo a b')).toEqual(['2:b:Alex']);

    await inPlugin(async ({ unregisterAllCommands, register }) => {
      await unregisterAllCommands();
      await register();
    });
    expect(await alex.ask('/e')).toMatch('Unknown command "e"');
    expect(await alex.complete('/ech')).toEqual([]);
  });

  test("dispatch runs the console's commands, and the plugin's own", async () => {
    const results = await inPlugin(async ({ dispatchCommand, registerCommand, broadcast }) => {
      await registerCommand('who', { executor: ({ sender }) => broadcast(`Run by ${sender}`) });
      return Promise.all(['say dispatched', '/who', 'nonsense'].map((line) => dispatchCommand(line)));
    });
    expect(results).toEqual([true, true, false]);
    await alex.heard.waitFor('[Server] dispatched');
    await alex.heard.waitFor('Run by CONSOLE');
  });
});

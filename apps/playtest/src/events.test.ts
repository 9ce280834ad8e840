import protocol from 'minecraft-protocol';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { Playtest } from './index.ts';
import { caughtUp, guest, nextComponent, problemsOf, runsOf, walkEast } from './playtest.testkit.ts';
import { serveProbe } from './probe.testkit.ts';

const playtest = new Playtest();
let server, inPlugin, alex, sam;

beforeAll(async () => {
  ({ server, inPlugin, alex, sam } = await serveProbe(playtest, { motd: 'Plain' }));
});
afterEach(() => expect(problemsOf(server)).toEqual([]));
afterAll(() => playtest[Symbol.asyncDispose]());

const seen = () => inPlugin((scope) => scope.seen);
const teleport = (name, x, y, z) =>
  inPlugin(async ({ Player }, who, to) => (await Player.get(who)).teleport(to), name, { x, y, z });

test('playerJoin and playerQuit set their messages, and a quit handler still finds the player', async () => {
  await inPlugin(({ eventOn }) => {
    eventOn('playerJoin', ({ player, joinMessage }) => ({
      joinMessage: player.name === 'Ghost' ? null : `${joinMessage}, hooray`,
    }));
    eventOn('playerQuit', async (event) => {
      const { x, y, z } = await event.player.getLocation();
      event.quitMessage = `§7${event.player.name} vanished at ${x} ${y} ${z}`;
    });
  });
  const from = alex.heard.lines.length;
  for (const name of ['Kim', 'Ghost']) {
    const player = await guest(server, name);
    await teleport(name, 12, -60, 13);
    player.bot.quit();
    await alex.heard.waitFor(`${name} vanished`);
  }
  expect(alex.heard.lines.slice(from)).toEqual([
    'Kim joined the game, hooray',
    'Kim vanished at 12 -60 13',
    'Ghost vanished at 12 -60 13',
  ]);
});

test.each(['quits', 'closes it and quits'])('inventoryClose can hand items back to a player who %s', async (how) => {
  const name = `Kim${how.length}`;
  const kim = await guest(server, name);
  await inPlugin(async ({ eventOn, Inventory, Player, gate }, who) => {
    const offer = await Inventory.create(9, 'Trade');
    await offer.setItem(0, { type: 'emerald', amount: 7 });
    await offer.open(await Player.get(who));
    eventOn('inventoryClose', async ({ player }) => {
      await gate.promise;
      await player.inventory.addItem(await offer.getItem(0));
    });
  }, name);
  await expect.poll(() => kim.bot.currentWindow).toBeTruthy();
  if (how !== 'quits') kim.bot.closeWindow(kim.bot.currentWindow);
  kim.bot.quit();
  await alex.heard.waitFor(`${name} left`);
  await inPlugin(({ gate }) => gate.resolve());
  const { bot } = await guest(server, name);
  await expect.poll(() => bot.inventory.items()).toMatchObject([{ name: 'emerald', count: 7 }]);
});

describe('playerChat', () => {
  test("changes made after an await count, and the player's markup stays text", async () => {
    await inPlugin(({ eventOn }) =>
      eventOn('playerChat', async (event) => {
        const { gamemode } = await event.player.snap();
        event.message += '!';
        event.format = `§b[${gamemode}] %1$s: %2$s`;
      }),
    );
    alex.say('<red>%1$s');
    expect(runsOf(await nextComponent(sam))).toEqual([
      expect.objectContaining({ text: '[creative] Alex: <red>%1$s!', color: 'aqua' }),
    ]);
  });

  test('a late handler sees the first round and may cancel, and an observer sees the outcome', async () => {
    await inPlugin(({ eventOn, seen }) => {
      eventOn('playerChat', { observe: true }, ({ message, cancelled }) => void seen.push([message, cancelled]));
      eventOn('playerChat', { late: true }, ({ message }) => ({ cancelled: message === 'SECRET' }));
      eventOn('playerChat', ({ message }) => ({ message: message.toUpperCase() }));
    });
    alex.say('secret');
    alex.say('public');
    expect(await sam.heard.next('<Alex>')).toBe('<Alex> PUBLIC');
    await expect.poll(seen).toEqual([
      ['SECRET', true],
      ['PUBLIC', false],
    ]);
  });

  test("a held line holds that player's later actions, and nobody else's", async () => {
    await inPlugin(({ eventOn, gate, seen }) =>
      eventOn('playerChat', async ({ message }) => {
        if (message !== 'first') return;
        seen.push(message);
        await gate.promise;
      }),
    );
    const from = sam.heard.lines.length;
    alex.say('first');
    alex.say('second');
    await expect.poll(seen).toEqual(['first']);
    await sam.ask('meanwhile', 'meanwhile');
    await inPlugin(({ gate }) => gate.resolve());
    await sam.heard.waitFor('second', from);
    expect(sam.heard.lines.slice(from)).toEqual(['<Sam> meanwhile', '<Alex> first', '<Alex> second']);
  });

  test('a handler that has been removed no longer decides', async () => {
    await inPlugin(({ eventOn, eventOff }) => {
      const once = () => {
        eventOff('playerChat', once);
        return { message: 'changed' };
      };
      eventOn('playerChat', once);
    });
    expect(await alex.ask('one', '<Alex>')).toBe('<Alex> changed');
    expect(await alex.ask('two', '<Alex>')).toBe('<Alex> two');
  });
});

test('playerCommand rewrites or cancels a command', async () => {
  await inPlugin(({ eventOn }) =>
    eventOn('playerCommand', ({ message }) => (message === '/who' ? { message: '/list' } : { cancelled: true })),
  );
  alex.say('/help');
  expect(await alex.ask('/who')).toMatch('players online: Alex, Sam');
});

test("serverCommand cancels the console's command", async () => {
  await inPlugin(({ eventOn, seen }) =>
    eventOn('serverCommand', (event) => {
      if (!event.command.startsWith('say')) return;
      seen.push([event.sender, event.command]);
      event.cancelled = event.command === 'say no';
    }),
  );
  server.type('/say no');
  server.type('say yes');
  expect(await alex.heard.next('[Server]')).toBe('[Server] yes');
  expect(await seen()).toEqual([
    ['CONSOLE', 'say no'],
    ['CONSOLE', 'say yes'],
  ]);
});

test("playerTeleport cancels or diverts a teleport, even the plugin's own", async () => {
  await teleport('Alex', 1, -60, 1);
  await inPlugin(({ eventOn, seen }) =>
    eventOn('playerTeleport', async (event) => {
      const { x } = await event.player.getLocation();
      seen.push([event.cause, x, event.from.x, event.to.x]);
      if (event.to.x < 0) event.cancelled = true;
      else event.to = { ...event.to, z: 9 };
    }),
  );
  expect([await teleport('Alex', -5, -60, 0), await teleport('Alex', 5, -60, 0)]).toEqual([false, true]);
  for (const viewer of [alex, sam]) await viewer.seesPlayer(alex, [5, -60, 9]);
  expect(await seen()).toEqual([
    ['PLUGIN', 1, 1, -5],
    ['PLUGIN', 1, 1, 5],
  ]);
});

describe('playerMove', () => {
  test('a cancelled move puts the client back, and is not shown to others', async () => {
    await teleport('Alex', 1, -60, -9);
    await sam.seesPlayer(alex, [1, -60, -9]);
    await inPlugin(({ eventOn }) => eventOn('playerMove', ({ to }) => ({ cancelled: to.x > 2 })));
    let setbacks = 0;
    let furthest = 0;
    alex.bot.on('forcedMove', () => setbacks++);
    sam.bot.on('entityMoved', ({ position }) => {
      furthest = Math.max(furthest, position.x);
    });
    await walkEast(alex, () => setbacks >= 3);
    await caughtUp(sam, alex);
    expect(furthest).toBeGreaterThan(1);
    expect(furthest).toBeLessThanOrEqual(2);
  });

  test('a changed `to` takes the client elsewhere', async () => {
    await teleport('Alex', 1, -60, -9);
    await inPlugin(({ eventOn }) =>
      eventOn('playerMove', ({ to }) => (to.x > 2 && to.z < 0 ? { to: { x: -20, y: -60, z: 20 } } : {})),
    );
    await walkEast(alex, () => alex.positionOf(alex)[2] === 20);
    await expect.poll(() => sam.positionOf(alex)[2]).toBe(20);
  });
});

test('blockBreak and blockPlace name the block, and may refuse it', async () => {
  await inPlugin(({ eventOn, seen }) => {
    for (const type of ['blockBreak', 'blockPlace']) {
      eventOn(type, ({ player, block, blockAgainst, location: { world, x, y, z } }) => {
        seen.push([player.name, block, blockAgainst, world, x, y, z].filter(Boolean).join(' '));
        return { cancelled: x < 0 };
      });
    }
  });
  await sam.dig([-2, -61, 1]);
  await sam.dig([2, -61, 1]);
  await expect(sam.place('bricks', [-2, -60, -1])).rejects.toThrow('refused');
  await sam.place('bricks', [2, -60, -1]);
  for (const viewer of [alex, sam]) {
    await viewer.seesBlock('bricks', [2, -60, -1]);
    await viewer.seesBlock('air', [2, -61, 1], [-2, -60, -1]);
    await viewer.seesBlock('grass_block', [-2, -61, 1]);
  }
  expect(await seen()).toEqual([
    'Sam minecraft:grass_block world -2 -61 1',
    'Sam minecraft:grass_block world 2 -61 1',
    'Sam minecraft:bricks minecraft:grass_block world -2 -60 -1',
    'Sam minecraft:bricks minecraft:grass_block world 2 -60 -1',
  ]);
});

test('serverPing changes one reply, or withholds it', async () => {
  const onePixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  await inPlugin(({ eventOn, seen }, icon) => {
    const answers = [{ motd: '<red>Busy', numPlayers: 99, maxPlayers: 100, icon }, {}, { cancelled: true }];
    eventOn('serverPing', ({ address, motd, numPlayers, maxPlayers }) => {
      seen.push([address, motd, numPlayers, maxPlayers]);
      return answers.shift();
    });
  }, onePixel);
  const address = await server.ready();

  const changed = await protocol.ping({ ...address });
  expect(runsOf(changed.description)).toEqual([{ text: 'Busy', color: 'red' }]);
  expect(changed.players).toMatchObject({ online: 99, max: 100 });
  expect(changed.favicon).toMatch(/^data:image\/png;base64,iVBOR/);

  const plain = await protocol.ping({ ...address });
  expect(runsOf(plain.description)).toEqual([{ text: 'Plain' }]);
  expect([plain.players.online, plain.players.max, plain.favicon]).toEqual([2, 20, undefined]);

  // minecraft-protocol takes no notice of a hang-up, and waits out its timeout.
  await expect(protocol.ping({ ...address, closeTimeout: 1000 })).rejects.toThrow();
  await expect.poll(seen).toEqual(Array(3).fill(['/127.0.0.1', 'Plain', 2, 20]));
});

test("permissionCheck grants and denies, for commands and for the plugin's own question", async () => {
  const mayTps = await inPlugin(async ({ eventOn, Player }) => {
    const player = await Player.get('Alex');
    eventOn('permissionCheck', ({ target, node }) =>
      target === player.uuid ? { allowed: node === 'yeow.command.tps' } : {},
    );
    return player.hasPermission('yeow.command.tps');
  });
  expect(mayTps).toBe(true);
  expect(await alex.ask('/tps')).toMatch('TPS');
  expect(await alex.ask('/list')).toBe('No permission.');
  expect(await sam.ask('/tps')).toBe('No permission.');
  expect(await sam.ask('/list')).toMatch('There are 2');
});

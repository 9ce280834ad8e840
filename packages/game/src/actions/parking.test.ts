import { describe, expect, test } from 'vitest';
import { allow, caller, refuse, settle, startGame } from '../game.testkit.ts';
import { MAX_QUEUED_ACTIONS } from './action-queue.ts';

describe('listeners', () => {
  test('with none, or with verdicts that are there at once, an action is done when the call returns', async () => {
    const { join, listen, blockAt, task } = await startGame();
    const alex = join('Alex');
    alex.dig(2, -61, 0);
    listen('blockBreak', () => allow());
    listen('playerTeleport', () => allow());
    alex.dig(3, -61, 0);
    expect([blockAt(2, -61, 0), blockAt(3, -61, 0)]).toEqual(['air', 'air']);
    expect(task('player.teleport', { uuid: alex.uuid, x: 1, y: 2, z: 3 })).toBe(true);
  });

  test('they judge in order, each on the verdict so far, and all observe the outcome', async () => {
    const { join, listen } = await startGame();
    const first = listen('playerChat');
    const second = listen('playerChat', (_, { mods }) => allow({ message: `${mods.message}!` }));
    const alex = join('Alex');
    alex.does.chat('a');
    expect(second.heard).toEqual([]);
    await first.answer(allow({ message: 'b' }));
    expect(alex.lines()).toContain('<Alex> b!');
    expect([first.outcomes, second.outcomes]).toEqual([[allow({ message: 'b!' })], [allow({ message: 'b!' })]]);
  });

  test('one that is disposed hears no more', async () => {
    const { join, listen, blockAt } = await startGame();
    listen('blockBreak', refuse).subscription[Symbol.dispose]();
    join('Alex').dig(2, -61, 0);
    expect(blockAt(2, -61, 0)).toBe('air');
  });

  test('one that throws or rejects is logged, and the action goes on', async () => {
    const { game, join, logged } = await startGame();
    const boom = () => {
      throw new Error('boom');
    };
    game.host.listen('playerChat', { judge: boom, observe: boom });
    game.host.listen('playerChat', { judge: async () => boom(), observe: async () => boom() });
    const alex = join('Alex');
    alex.does.chat('one');
    alex.does.chat('two');
    await settle();
    expect(alex.lines().slice(1)).toEqual(['<Alex> one', '<Alex> two']);
    expect(logged.error.splice(0)).toEqual(Array(8).fill(expect.stringContaining('playerChat failed: Error: boom')));
  });
});

describe('behind a parked action', () => {
  test("that player's actions wait, in order, while other players and tasks go on", async () => {
    const { join, listen, task } = await startGame();
    const [alex, sam] = [join('Alex'), join('Sam')];
    const breaks = listen('blockBreak');
    alex.dig(2, -61, 0);
    alex.does.chat('one');
    alex.does.chat('two');
    sam.does.chat('meanwhile');
    expect(task('player.teleport', { uuid: alex.uuid, x: 1, y: -60, z: 1 })).toBe(true);
    await breaks.answer();
    expect(sam.lines().slice(1)).toEqual(['<Sam> meanwhile', '<Alex> one', '<Alex> two']);
  });

  test('moves coalesce, but not across another action', async () => {
    const { join, listen } = await startGame();
    const alex = join('Alex');
    const commands = listen('playerCommand');
    const moves = listen('playerMove', () => allow());
    alex.does.command('list');
    for (let step = 1; step <= 5000; step++) {
      alex.walk(step / 1000);
      // A client reports this with each press of any movement key.
      alex.does.setSneaking(false);
    }
    alex.does.move({ look: { yaw: 90, pitch: 10 }, onGround: true });
    alex.does.chat('here');
    alex.walk(6);
    await commands.answer();
    expect(moves.heard.map(({ from, to }) => [from.x, to.x, to.yaw])).toEqual([
      [0.5, 5, 90],
      [5, 6, 90],
    ]);
  });

  test('a player with too many waiting is disconnected', async () => {
    const { join, listen } = await startGame();
    const alex = join('Alex');
    listen('playerChat');
    for (let count = 0; count <= MAX_QUEUED_ACTIONS; count++) alex.does.chat('spam');
    expect(alex.closedWith).toBeUndefined();
    alex.does.chat('spam');
    expect(alex.closedWith).toMatch(/Too many actions/);
  });

  test("another player's action on that block waits, and then raises a fresh event", async () => {
    const { join, listen, blockAt } = await startGame();
    const [alex, sam, kim] = [join('Alex'), join('Sam'), join('Kim')];
    const breaks = listen('blockBreak');
    for (const player of [alex, sam, kim]) player.dig(2, -61, 0);
    alex.dig(2, -61, 0);
    const askers = () => breaks.heard.map(({ playerName }) => playerName);
    expect(askers()).toEqual(['Alex']);
    await breaks.answer(refuse());
    expect(askers()).toEqual(['Alex', 'Sam']);
    await breaks.answer();
    expect(askers()).toEqual(['Alex', 'Sam']);
    expect(blockAt(2, -61, 0)).toBe('air');
    expect([alex, sam, kim].map((player) => player.got('settled').length)).toEqual([2, 1, 1]);
  });

  test('two players cannot both fill one place', async () => {
    const { join, listen, blockAt } = await startGame();
    const [alex, sam] = [join('Alex'), join('Sam')];
    const places = listen('blockPlace');
    alex.hold('stone');
    sam.hold('glass');
    alex.click(2, -61, 0);
    sam.click(2, -61, 0);
    await places.answer();
    expect(places.heard).toHaveLength(1);
    expect(blockAt(2, -60, 0)).toBe('stone');
  });
});

describe('an action is cancelled, and loses its mods, if meanwhile', () => {
  test.each(['gold_block', 'grass_block'])('a task wrote %s to its block', async (blockType) => {
    const { game, join, listen, task, blockAt } = await startGame();
    const alex = join('Alex');
    const breaks = listen('blockBreak');
    alex.dig(2, -61, 0);
    expect(task('world.setBlock', { x: 2, y: -61, z: 0, blockType })).toBeUndefined();
    await breaks.answer();
    expect(blockAt(2, -61, 0)).toBe(blockType);
    expect(breaks.outcomes).toEqual([refuse()]);
    const state = game.materials.block(blockType).defaultState;
    expect(alex.updates.slice(-2)).toMatchObject([{ kind: 'block', state }, { kind: 'settled' }]);
  });

  test('somebody stepped into the place of its block', async () => {
    const { join, listen, blockAt } = await startGame();
    const [alex, sam] = [join('Alex'), join('Sam')];
    const places = listen('blockPlace');
    alex.hold('stone');
    alex.click(2, -61, 0);
    sam.walk(2.5);
    await places.answer();
    expect(blockAt(2, -60, 0)).toBe('air');
  });

  test('its mover was teleported, which voids the moves behind it too', async () => {
    const { join, listen, task } = await startGame();
    const alex = join('Alex');
    const moves = listen('playerMove');
    alex.walk(1);
    alex.walk(2);
    task('player.teleport', { uuid: alex.uuid, x: 50, y: -60, z: 0 });
    await moves.answer(allow({ to: { x: 9, y: 9, z: 9 } }));
    expect(alex.location().x).toBe(50);
    expect([moves.heard.length, moves.outcomes]).toEqual([1, [refuse()]]);
  });

  test('another teleport came first', async () => {
    const { join, listen, task } = await startGame();
    const alex = join('Alex');
    const teleports = listen('playerTeleport');
    const results = [10, 20].map((x) => task('player.teleport', { uuid: alex.uuid, x, y: 0, z: 0 }));
    await teleports.answer();
    await teleports.answer();
    expect(await Promise.all(results)).toEqual([true, false]);
    expect(alex.location().x).toBe(10);
    expect(teleports.heard[0].causedBy).toBe(caller);
  });

  test('its player left, whose quit comes after it', async () => {
    const { join, listen } = await startGame();
    const [alex, sam] = [join('Alex'), join('Sam')];
    const chats = listen('playerChat');
    const quits = listen('playerQuit', () => allow());
    alex.does.chat('one');
    alex.does.chat('two');
    alex.does.leave();
    expect([sam.got('vanished').length, quits.heard.length]).toEqual([1, 0]);
    await chats.answer();
    expect(chats.outcomes).toEqual([refuse()]);
    expect(sam.lines().slice(1)).toEqual(['Alex left the game']);
  });
});

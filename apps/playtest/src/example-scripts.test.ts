import { rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { carried, click, hasWindow, onTop } from './hands.testkit.ts';
import { Playtest } from './index.ts';
import { caughtUp, problemsOf } from './playtest.testkit.ts';
import { dropScript, onCue } from './scripts.testkit.ts';

const JAVASCRIPT = ['scripts/arena', 'scripts/builder.js', 'scripts/chat-filter.js'];
const PYTHON = ['python-scripts/arena', 'python-scripts/builder.py', 'python-scripts/chat-filter.py'];

let playtest, server, alex, sam;

async function start() {
  server = playtest.serve();
  [alex, sam] = await Promise.all([server.join('Alex'), server.join('Sam')]);
}

const sidebarOf = ({ bot, scores }) => bot.scoreboard.sidebar && Object.fromEntries(scores);

const FLOOR = [40, -50, 8];
const isHome = (player) =>
  expect
    .poll(() => [player.bot.game.gameMode, carried(player, 'diamond_shovel'), player.positionOf(player)[1]])
    .toEqual(['creative', 0, -60]);

async function startRound() {
  await alex.ask('/scriptevent arena:join', 'Alex is in');
  await sam.ask('/scriptevent arena:join', 'Sam is in');
  alex.say('/scriptevent arena:start');
  await sam.shown.next('3');
  await expect.poll(() => sidebarOf(sam)).toHaveProperty('Sam');
}

describe('in JavaScript', () => {
  playExamples(JAVASCRIPT);

  test("a stop in the middle of a round sends everyone home, and the wins and the filter's words are there after it", async () => {
    // The round before may still be counting down.
    await alex.ask('/qs reload arena', 'Reloaded');
    await startRound();
    server.type('stop');
    expect(await server.exited).toBe(0);
    expect(problemsOf(server)).toEqual([]);
    await start();
    for (const player of [alex, sam]) await isHome(player);
    await alex.seesBlock('air', FLOOR);
    await sam.ask('oh darn', '<Sam> oh ***');
    await startRound();
    expect(sidebarOf(sam)).toEqual({ Alex: 1, Sam: 0 });
  });
});

// The last two share this server, since Python takes seconds to start in each.
describe('in Python', () => {
  playExamples(PYTHON);

  test('a Python script and a JavaScript one call each other with script events', async () => {
    const python = `
from yeow import system, world

@system.after_events.script_event_receive.subscribe(namespaces=["py"])
def hear(event):
    world.send_message(f"Python heard {event.message} from {event.source_key}")
    system.send_script_event("js:answer", event.message.upper())
`;
    const javascript = `
      ${onCue('js:ask', `system.sendScriptEvent('py:ask', message + ' ' + player.name);`)}
      ${onCue('js:answer', `world.sendMessage('JavaScript heard ' + message);`)}`;
    await Promise.all([
      dropScript(playtest, server, 'snake', python, 'py'),
      dropScript(playtest, server, 'coffee', javascript),
    ]);
    await alex.ask('/scriptevent js:ask grüß', 'Python heard grüß Alex from script:coffee');
    await alex.heard.waitFor('JavaScript heard GRÜSS ALEX');
  });

  test("the JavaScript examples, swapped in, find the wins and the filter's words", async () => {
    await server.ask('qs unload all', 'Unloaded script chat-filter');
    for (const path of PYTHON)
      await rename(join(playtest.dir, 'scripts', basename(path)), join(playtest.dir, basename(path)));
    for (const path of JAVASCRIPT) await playtest.installScript(path);
    await server.ask('qs load all', 'Loaded script chat-filter (scripts/chat-filter.js)');
    await alex.ask('/scriptevent filter:list', 'Filtered words: darn, müll');
    await startRound();
    expect(sidebarOf(sam)).toEqual({ Alex: 1, Sam: 0 });
  });
});

/** Declares the tests that both languages pass, on a server of their own. */
function playExamples(examples) {
  beforeAll(async () => {
    playtest = new Playtest();
    for (const path of examples) await playtest.installScript(path);
    await start();
    for (const name of ['Alex', 'Sam']) await server.ask(`op ${name}`, name);
  });
  afterEach(() => expect(problemsOf(server)).toEqual([]));
  afterAll(() => playtest[Symbol.asyncDispose]());

  test('the chat filter masks its words, and holds back a line that has no others', async () => {
    const relayed = (line) => {
      sam.say(line);
      return alex.heard.next('<Sam>');
    };
    expect(await relayed('darn it')).toBe('<Sam> darn it');
    await alex.ask('/scriptevent filter:add Darn heck müll', 'Filtered words: darn, heck, müll');
    await server.ask('scriptevent filter:remove heck', '[chat-filter] Filtered words: darn, müll');
    expect(await relayed('DARN, heck, <red>darning Müll')).toBe('<Sam> ***, heck, <red>darning ***');
    await sam.ask('darn!', 'That was not sent.');
    expect(await relayed(':)')).toBe('<Sam> :)');
    expect(alex.heard.lines.filter((line) => line.endsWith('!'))).toEqual([]);
  });

  describe('the arena', () => {
    test('a round is joined by command and by form, counted down, and won by the last one on the floor', async () => {
      await alex.ask('/scriptevent arena:join', 'Alex is in for the next round');
      await alex.ask('/scriptevent arena:start', 'needs two players');
      alex.say('/scriptevent arena:invite');
      await hasWindow(sam);
      const joinSlot = () => onTop(sam).findIndex((item) => item?.name === 'diamond_shovel');
      await expect.poll(joinSlot).toBeGreaterThan(0);
      await click(sam, joinSlot());
      await alex.heard.waitFor('Sam is in for the next round');
      expect(alex.bot.currentWindow).toBeNull();

      alex.say('/scriptevent arena:start');
      await sam.shown.waitFor('3');
      await alex.ask('/scriptevent arena:start', 'is under way');
      await alex.ask('/tag Sam list', 'arena.fighting');
      await sam.shown.waitFor('Dig!');
      expect(sam.shown.lines).toEqual(['3', '2', '1', 'Dig!']);
      expect(sidebarOf(sam)).toEqual({ Alex: 0, Sam: 0 });
      await expect.poll(() => [sam.bot.game.gameMode, sam.bot.heldItem?.name]).toEqual(['survival', 'diamond_shovel']);

      const dropped = [];
      sam.bot.on('itemDrop', (item) => dropped.push(item.id));
      await sam.dig(sam.bot.entity.position.offset(0, -1, 0).floored().toArray());
      await alex.heard.waitFor('Alex wins at spleef! Wins so far: 1');
      expect(dropped).toEqual([]);
      for (const player of [alex, sam]) await isHome(player);
      await alex.seesBlock('air', FLOOR);
      expect(sidebarOf(sam)).toBeUndefined();
    });

    test('an unload in the middle of a round sends everyone home', async () => {
      await startRound();
      await alex.seesBlock('snow_block', FLOOR);
      await alex.ask('/qs reload arena', 'Reloaded');
      for (const player of [alex, sam]) await isHome(player);
      await alex.seesBlock('air', FLOOR);
    });

    test('arena:stop sends the fighters home, and one who had left follows on their return', async () => {
      await startRound();
      await server.ask('kick Sam', 'Sam left');
      alex.say('/scriptevent arena:stop');
      await isHome(alex);
      sam = await server.join('Sam');
      await isHome(sam);
    });
  });

  describe('the builder', () => {
    beforeAll(async () => {
      await server.ask('tp Alex 0.5 -60 0.5', 'Alex');
      await sam.seesPlayer(alex, [0.5, -60, 0.5]);
    });

    test('builds a sphere overhead, and shows its progress', async () => {
      await alex.ask('/scriptevent builder:sphere glass', 'Usage:');
      await alex.ask('/scriptevent builder:sphere cheese 2', 'There is no block called cheese.');
      await alex.ask('/scriptevent builder:sphere glass 2', 'Built a sphere of 33 blocks.');
      await sam.seesBlock('glass', [0, -57, 0], [2, -55, 0], [0, -53, 0]);
      await sam.seesBlock('air', [0, -58, 0], [2, -54, 0]);
      expect(alex.shown.lines.slice(-2)).toEqual(['Building: 75%', 'Building: 100%']);
    });

    test('loads the chunks of a large one, lets the game go on, and stops when cancelled', async () => {
      alex.say('/scriptevent builder:sphere stone 64');
      await alex.shown.next('Building: 2%');
      await alex.ask('/scriptevent builder:sphere stone 1', 'Wait for your last sphere');
      await alex.ask('/scriptevent builder:cancel', 'Cancelled.');
      const shown = alex.shown.lines.length;
      await alex.ask('/scriptevent builder:cancel', 'You are building nothing.');
      await caughtUp(alex, sam);
      expect(alex.shown.lines).toHaveLength(shown);
      await sam.seesBlock('stone', [0, -57, 0]);
      await sam.seesBlock('air', [0, 70, 0]);
    });
  });
}

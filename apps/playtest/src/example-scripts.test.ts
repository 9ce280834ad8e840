import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { carried, click, hasWindow, onTop } from './hands.testkit.ts';
import { Playtest } from './index.ts';
import { problemsOf } from './playtest.testkit.ts';
import { dropScript, onCue } from './scripts.testkit.ts';

const playtest = new Playtest();
let server, alex, sam;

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

beforeAll(async () => {
  for (const name of ['arena', 'builder.js', 'chat-filter.js']) await playtest.installScript(`scripts/${name}`);
  await start();
  for (const name of ['Alex', 'Sam']) await server.ask(`op ${name}`, name);
});
afterEach(() => expect(problemsOf(server)).toEqual([]));
afterAll(() => playtest[Symbol.asyncDispose]());

// The tests tell one story, in order. The scripts' rules are checked in fixtures/script-tests, in both languages.

test('the chat filter masks its words', async () => {
  await alex.ask('/scriptevent filter:add Darn müll', 'Filtered words: darn, müll');
  sam.say('DARN, <red>darning Müll');
  expect(await alex.heard.next('<Sam>')).toBe('<Sam> ***, <red>darning ***');
});

test('a round is joined by command and by form, counted down, and won by the last one on the floor', async () => {
  await alex.ask('/scriptevent arena:join', 'Alex is in for the next round');
  alex.say('/scriptevent arena:invite');
  await hasWindow(sam);
  const joinSlot = () => onTop(sam).findIndex((item) => item?.name === 'diamond_shovel');
  await expect.poll(joinSlot).toBeGreaterThan(0);
  await click(sam, joinSlot());
  await alex.heard.waitFor('Sam is in for the next round');
  expect(alex.bot.currentWindow).toBeNull();

  alex.say('/scriptevent arena:start');
  await sam.shown.waitFor('3');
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

test("a stop in the middle of a round sends everyone home, and the wins and the filter's words are there after it", async () => {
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

test('the Python builder, swapped in, loads the chunks of a large sphere and lets the game go on', async () => {
  await server.ask('qs unload all', 'Unloaded script chat-filter');
  await rm(join(playtest.dir, 'scripts/builder.js'));
  await playtest.installScript('python-scripts/builder.py');
  await server.ask('qs load builder', 'Loaded script builder (scripts/builder.py)');
  await server.ask('tp Alex 0.5 -60 0.5', 'Alex');
  await sam.seesPlayer(alex, [0.5, -60, 0.5]);

  alex.say('/scriptevent builder:sphere stone 64');
  await alex.shown.next('Building: 2%');
  await alex.ask('/scriptevent builder:cancel', 'Cancelled.');
  await sam.seesBlock('stone', [0, -57, 0]);
  await sam.seesBlock('air', [0, 70, 0]);
});

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playtestForTest, problemsOf } from './playtest.testkit.ts';
import { onCue } from './scripts.testkit.ts';

const KEEPER = `
  system.beforeEvents.scriptUnload.subscribe(() => {
    world.setDynamicProperty('stops', (world.getDynamicProperty('stops') ?? 0) + 1);
    world.sendMessage('Goodbye from the keeper');
  });
  ${onCue('keeper:mark', `player.addTag('marked'); player.setDynamicProperty('home', { x: 1, y: 2.5, z: 3 });`)}
  ${onCue(
    'keeper:tell',
    `const kept = [world.getDynamicProperty('stops'), player.getTags(), player.getDynamicProperty('home')];
    player.sendMessage(JSON.stringify(kept));`,
  )}`;

test('stop and SIGTERM run scriptUnload and exit 0, and tags, properties and the trace are on disk', async () => {
  const playtest = playtestForTest();
  await playtest.write('scripts/keeper.js', KEEPER);
  const keptBy = async (player) => JSON.parse(await player.ask('/scriptevent keeper:tell', /^\[(\d|null)/));
  async function endsWell(server, player) {
    expect(await server.exited).toBe(0);
    await player.heard.waitFor('Goodbye from the keeper');
    expect(problemsOf(server)).toEqual([]);
  }

  const first = playtest.serve({ 'op-permission-level': 2 });
  let alex = await first.join('Alex');
  await first.ask('op Alex', 'Alex');
  await alex.ask('/qs list', 'keeper: running (scripts/keeper.js)');
  alex.say('/scriptevent keeper:mark');
  expect(await keptBy(alex)).toEqual([null, ['marked'], { x: 1, y: 2.5, z: 3 }]);
  first.type('stop');
  await endsWell(first, alex);

  const second = playtest.serve({ 'op-permission-level': 1, 'deep-recording': 'true' });
  alex = await second.join('Alex');
  expect(await keptBy(alex)).toEqual([1, ['marked'], { x: 1, y: 2.5, z: 3 }]);
  const sam = await second.join('Sam');
  await second.ask('op Sam', 'Sam');
  for (const line of ['/qs list', '/scriptevent keeper:mark']) await sam.ask(line, 'No permission.');
  second.signal('SIGTERM');
  await endsWell(second, alex);

  const trace = JSON.parse(await readFile(join(playtest.dir, 'logs/scripts-1.trace.json'), 'utf8'));
  expect(trace.map(({ cat }) => cat)).toEqual(expect.arrayContaining(['tick', 'phase', 'admission', 'unit']));
  expect(trace.findLast(({ cat }) => cat === 'unit').args).toMatchObject({ scriptId: 'keeper', outcome: 'returned' });
});

test('an inconsistent serverThreadBudget stops the start, naming the keys', async () => {
  const playtest = playtestForTest();
  await playtest.write('plugins/Yeow/runtime/config.yml', 'serverThreadBudget:\n  minScriptBudgetMillis: 40\n');
  const server = playtest.serve();
  await server.log.waitFor(/minScriptBudgetMillis.*maxScriptBudgetMillis/);
  expect(await server.exited).toBe(1);
  expect(server.serverPids).toEqual([]);
});

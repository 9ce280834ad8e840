import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startGame, uuidOf } from '../game.testkit.ts';
import { serverFolder } from '../saving/disk.testkit.ts';

const never = { trigger: 'minecraft:impossible' };
const quest = (parent?, display = {}, more = {}) => ({
  parent,
  display: { icon: { id: 'map' }, title: 'Quest', description: { text: 'Go', color: 'red' }, ...display },
  criteria: { done: never },
  ...more,
});
const uuid = uuidOf('Ann');

/** What a client would hold after these updates, and the toasts that it would have shown. */
function screenOf(client) {
  const [shown, toasts] = [new Map(), []];
  for (const update of client.got('advancements')) {
    if (update.resets) shown.clear();
    for (const key of update.removed) shown.delete(key);
    for (const { advancement, x, y } of update.added) {
      expect(!advancement.parent || shown.has(advancement.parent)).toBe(true);
      shown.set(advancement.key, { at: [x, y] });
    }
    for (const [{ key }, met] of update.progress) {
      shown.get(key).met = [...met.keys()];
      if (update.toasts) toasts.push(key);
    }
  }
  return { shown: Object.fromEntries(shown), keys: [...shown.keys()].sort(), toasts };
}

async function start(definitions = {}) {
  const kit = await startGame();
  const plugin = { name: 'quests', isGone: false };
  const define = (key, definition, by: object = plugin) =>
    kit.game.host.tasks['advancement.define']({ key, definition }, by as never);
  for (const [key, definition] of Object.entries(definitions)) define(key, definition);
  const ann = kit.join('Ann');
  await kit.tick(2);
  const ask = (verb, key, criteria?) => kit.call(`advancement.${verb}`, { uuid, key, criteria });
  return { ...kit, plugin, define, ann, ask };
}

test('an advancement is done, once, when a criterion of each requirement is met', async () => {
  const more = {
    criteria: { a: never, b: never, c: never },
    requirements: [['a', 'b'], ['c']],
    rewards: { experience: 7 },
  };
  const { ann, ask, listen, tick, task } = await start({ 'q:root': quest(undefined, { frame: 'goal' }, more) });
  const { heard } = listen('playerAdvancementDone');
  expect([ask('awardCriteria', 'q:root', 'a'), ask('awardCriteria', 'q:root', 'b')]).toEqual([true, true]);
  expect(ask('getProgress', 'q:root')).toEqual({ awardedCriteria: ['a', 'b'], remainingCriteria: ['c'] });
  expect(ask('revokeCriteria', 'q:root', 'b')).toBe(true);
  expect(heard).toEqual([]);

  ask('awardCriteria', 'q:root', 'c');
  expect(ask('grant', 'q:root')).toBe(true);
  await tick();
  const texts = { title: { text: 'Quest' }, description: { text: '§cGo' } };
  expect(heard).toMatchObject([{ player: uuid, advancement: 'q:root', ...texts, causedBy: { name: 'script:arena' } }]);
  expect(ann.lines().filter((line) => line.includes('Quest'))).toEqual(['Ann has reached the goal [Quest]']);
  expect(task('player.getLevel', { uuid })).toBe(1);
  expect(screenOf(ann).toasts).toEqual(['q:root']);

  expect([ask('grant', 'q:no'), ask('revoke', 'q:no'), ask('getProgress', 'q:no')]).toEqual([false, false, null]);
  expect(ask('awardCriteria', 'q:root', 'z')).toBe(false);
});

test('the game rule and the display each keep an advancement out of the chat', async () => {
  const all = { 'q:a': quest(undefined, { announce_to_chat: false }), 'q:b': quest(), 'q:c': { criteria: { never } } };
  const { ann, ask, game, listen } = await start(all);
  const { heard } = listen('playerAdvancementDone');
  ask('grant', 'q:a');
  ask('grant', 'q:c');
  game.runConsole('gamerule show_advancement_messages false');
  ask('grant', 'q:b');
  expect(ann.lines().join()).not.toContain('Quest');
  expect(heard.map((fields) => 'title' in fields)).toEqual([true, false, true]);
});

test('a player sees what is done and two steps beyond it, but nothing hidden', async () => {
  const { ann, ask, tick } = await start({
    'q:c': quest('q:b'),
    'q:b': quest('q:a'),
    'q:a': quest('q:root'),
    'q:secret': quest('q:root', { hidden: true }),
    'q:root': quest(),
  });
  expect(ann.got('advancements')).toEqual([]);
  ask('grant', 'q:root');
  await tick();
  expect(screenOf(ann).keys).toEqual(['q:a', 'q:b', 'q:root']);
  ask('revoke', 'q:root');
  ask('grant', 'q:secret');
  await tick();
  expect(screenOf(ann).shown).toEqual({
    'q:root': { at: [0, 0.5], met: [] },
    'q:secret': { at: [1, 1], met: ['done'] },
  });
});

test('advancements go with their plugin, and come back with their progress and no second toast', async () => {
  const { ann, ask, tick, plugin, define } = await start({ 'q:root': quest() });
  ask('grant', 'q:root');
  await tick();
  expect(() => define('q:root', quest(), { name: 'rival' })).toThrow('Advancement q:root: quests has defined it');
  plugin.isGone = true;
  expect(ask('getProgress', 'q:root')).toBeNull();
  await tick();
  expect(screenOf(ann).keys).toEqual([]);

  define('q:root', quest(), { name: 'quests' });
  define('q:new', quest('q:root'), { name: 'quests' });
  ask('grant', 'q:new');
  await tick();
  expect(screenOf(ann)).toMatchObject({ shown: { 'q:root': { met: ['done'] } }, toasts: ['q:root', 'q:new'] });
});

test('a tick criterion without conditions is met by everyone, again after a revoke', async () => {
  const criteria = (conditions) => ({ criteria: { here: { trigger: 'tick', conditions } } });
  const { ask, tick } = await start({ 'q:free': criteria({}), 'q:not': criteria({ player: [] }) });
  ask('revoke', 'q:free');
  expect(ask('getProgress', 'q:free').awardedCriteria).toEqual([]);
  await tick();
  expect(['q:free', 'q:not'].map((key) => ask('getProgress', key).awardedCriteria)).toEqual([['here'], []]);
});

test('a wrong definition is refused by its field', async () => {
  const { define } = await start({ 'q:child': quest('q:x') });
  const wrongs = [
    [{}, '"criteria" must be an object'],
    [{ criteria: {} }, '"criteria" must have 1 to 256'],
    [{ criteria: { a: {} } }, '"criteria.a.trigger"'],
    [quest('Not a key'), '"parent" must be'],
    [quest('q:child'), '"parent" is q:child, which descends from it'],
    [quest(undefined, { icon: { id: 'mapp' } }), '"display.icon"'],
    [quest(undefined, { title: { txt: 'a' } }), '"display.title"'],
    [quest(undefined, { title: 'a'.repeat(20_000) }), '"display" can have 16384'],
    [quest(undefined, { title: { text: 'a', color: 'red.' } }), '"display.title.color"'],
    [quest(undefined, { icon: { id: 'map', count: 'n/a' } }), '"display.icon.count"'],
    [quest(undefined, { frame: 'round' }), '"display.frame"'],
    [quest(undefined, { background: 'My File.png' }), '"display.background"'],
    [quest(undefined, { hidden: 'yes' }), '"display.hidden"'],
    [quest(undefined, {}, { requirements: [['other']] }), '"requirements" has "other"'],
    [quest(undefined, {}, { rewards: { experience: 0.5 } }), '"rewards.experience"'],
  ];
  for (const [json, words] of wrongs) expect(() => define('q:x', json)).toThrow(`Advancement q:x: ${words}`);
});

test('the most advancements, in one line of descent, reach a client in parts', async () => {
  const line = Array.from({ length: 2048 }, (_, at) => [`q:${at}`, quest(at ? `q:${at - 1}` : undefined)]);
  const { ann, ask, define, tick } = await start(Object.fromEntries(line));
  expect(() => define('q:more', quest())).toThrow('the limit is 2048');
  ask('grant', 'q:2047');
  await tick();
  expect(screenOf(ann).keys).toHaveLength(2048);
  expect(ann.got('advancements').length).toBeGreaterThan(3);
});

test('/advancement reaches one criterion, a line of descent, or everything', async () => {
  const all = { 'q:root': quest(), 'q:a': quest('q:root'), 'q:b': quest('q:a'), 'q:side': quest('q:root') };
  const { game, ask, logged } = await start(all);
  const after = (line) => {
    game.runConsole(`advancement ${line}`);
    return Object.keys(all).filter((key) => ask('getProgress', key).awardedCriteria.length > 0);
  };
  expect(after('grant Ann until q:a')).toEqual(['q:root', 'q:a']);
  expect(after('grant Ann everything')).toEqual(Object.keys(all));
  expect(after('revoke Ann from q:a')).toEqual(['q:root', 'q:side']);
  expect(after('revoke Ann through q:a')).toEqual(['q:side']);
  expect(after('revoke Ann only q:side done')).toEqual([]);
  after('grant Ann only q:side what');
  after('revoke Ann only q:side');
  expect([...logged.info, ...logged.warn].join('\n')).toMatch(/has no criterion.*what[\s\S]*Could not revoke/);
});

test("data packs and vanilla's progress are read, and progress is there at the join after a restart", async () => {
  const server = serverFolder();
  await (await server.start()).stop();
  const put = (path, text) => {
    mkdirSync(dirname(join(server.dir, 'world', path)), { recursive: true });
    writeFileSync(join(server.dir, 'world', path), text);
  };
  const windows = (json) => `\ufeff${JSON.stringify(json, null, 2).replaceAll('\n', '\r\n')}`;
  put('datapacks/a/data/q/advancement/root.json', windows(quest()));
  put('datapacks/a/data/q/advancement/broken.json', '{"criteria": ');
  put('datapacks/a/data/q/advancement/empty.json', '{}');
  put('datapacks/b/data/q/advancements/old/one.json', windows(quest('q:root', { icon: { item: 'minecraft:map' } })));
  put(`advancements/${uuid}.json`, windows({ 'q:root': { criteria: { done: '2024-05-06 07:08:09 +0200' } } }));

  const visit = async () => {
    const kit = await server.start();
    const atJoin = [];
    kit.listen('playerJoin', (_, soFar) => {
      for (const key of ['q:root', 'q:old/one']) atJoin.push(kit.call('advancement.getProgress', { uuid, key }));
      return soFar;
    });
    const ann = kit.join('Ann');
    await vi.waitFor(() => expect(atJoin).toHaveLength(2), 20_000);
    await kit.tick();
    return { ...kit, ann, done: atJoin.map(({ awardedCriteria }) => awardedCriteria.length) };
  };
  const first = await visit();
  expect(first.logged.warn).toEqual([expect.stringMatching(/empty\.json: the advancement q:empty .*"criteria"/)]);
  expect(first.done).toEqual([1, 0]);
  expect(first.ann.got('advancements')[0].progress[0][1].get('done')).toBe(Date.UTC(2024, 4, 6, 5, 8, 9));
  first.task('advancement.revoke', { uuid, key: 'q:root' });
  first.task('advancement.grant', { uuid, key: 'q:old/one' });
  await first.tick();
  // The tick has handed it to the database, so a kill would not lose it.
  expect(await first.storage.database.readNotes({ advancementsOf: uuid })).toHaveLength(2);
  await first.stop();

  const second = await visit();
  expect(second.done).toEqual([0, 1]);
  expect(screenOf(second.ann)).toMatchObject({ keys: ['q:old/one', 'q:root'], toasts: [] });
}, 60_000);

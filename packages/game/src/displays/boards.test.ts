import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../game.testkit.ts';
import { storageInMemory } from '../saving/open-storage.ts';
import { scoreboardAfter } from './client.testkit.ts';

async function start(options = {}) {
  const kit = await startGame(options);
  const as =
    (caller) =>
    (name, params = {}) =>
      kit.game.host.tasks[`scoreboard.${name}`](params, caller);
  const owner = { name: 'test', isGone: false };
  const run = as(owner);
  const show = (name, slot, board?) => {
    run('createObjective', { board, name, criteria: name, displayName: name });
    run('setObjectiveDisplay', { board, name, slot });
  };
  const sees = (client) => {
    kit.game.flush();
    return scoreboardAfter(client.updates);
  };
  /** The updates of boards that one flush sends after `act`. */
  const sentFor = (client, act) => {
    kit.game.flush();
    const from = client.updates.length;
    act();
    kit.game.flush();
    return client.updates.slice(from).filter(({ kind }) => /^(objective|slot|scores|team)/.test(kind));
  };
  return { ...kit, as, owner, run, show, sees, sentFor };
}

test('after any tasks and flushes, a client has its board and sidebar, and was sent nothing that it would refuse', async () => {
  const { game, run, join, sees } = await start();
  const alex = join('Alex');
  const one = fc.constantFrom;
  const params = fc.record({
    board: one(null, 'b', 'b'),
    name: one('x', 'y'),
    entry: one('e', 'f'),
    slot: one(null, 'SIDEBAR', 'SIDEBAR_TEAM_RED', 'BELOW_NAME'),
    value: one(1, 2),
    text: one('', 'a', '§cb'),
    lines: fc.array(one('', 'a', 'b'), { maxLength: 3 }),
  });
  // A run keeps to one kind of task, or those that matter together would seldom meet within a flush.
  const stepsOf = (names) =>
    fc.array(fc.tuple(one('flush', ...names.split(' ')), params), { minLength: 40, maxLength: 60 });
  const runs = [
    'createObjective deleteObjective setObjectiveDisplay setObjectiveDisplay setScore resetScore',
    'createTeam createTeam deleteTeam teamAddEntry teamAddEntry teamRemoveEntry setTeamPrefix',
    'createObjective setObjectiveDisplay setObjectiveDisplay setSidebar clearSidebar setPlayerBoard',
    'createBoard deleteBoard setPlayerBoard createObjective setObjectiveDisplay createTeam teamAddEntry',
  ].map(stepsOf);
  let sidebar;
  const property = fc.property(fc.oneof(...runs), one(null, 'b'), (steps, board) => {
    for (const [name, { text, ...rest }] of steps) {
      const texts = { title: text, displayName: text, prefix: text };
      if (name === 'flush') game.flush();
      else if (name !== 'createTeam' || !run('getTeam', rest)) {
        run(name, { ...rest, ...texts, id: 'b', uuid: alex.uuid, objective: rest.name, criteria: 'dummy' });
      }
      if (name === 'clearSidebar') sidebar = undefined;
      if (name === 'setSidebar') sidebar = { title: text, lines: rest.lines };
    }
    if (!run('setPlayerBoard', { board, uuid: alex.uuid })) run('setPlayerBoard', { uuid: alex.uuid });
    const { slots, teams } = sees(alex);

    const scoresOf = (objective) =>
      Object.fromEntries(
        ['e', 'f'].map((entry) => [entry, run('getScore', { board, objective, entry })]).filter(([, value]) => value),
      );
    const shown = run('getObjectives', { board }).filter(
      ({ displaySlot: slot }) => slot && !(sidebar && slot.startsWith('SIDEBAR')),
    );
    const expected = Object.fromEntries(
      shown.map(({ name, displaySlot }) => [displaySlot, { scores: scoresOf(name), title: expect.any(String) }]),
    );
    const lines = sidebar?.lines.map((line, index) => [`yeow:${index}`, [15 - index, line]]);
    if (sidebar) expected.SIDEBAR = { title: sidebar.title, scores: Object.fromEntries(lines) };
    expect(slots).toEqual(expected);
    expect(teams).toEqual(
      Object.fromEntries(
        run('getTeams', { board }).map(({ name, prefix, entries }) => [name, { prefix, entries: entries.sort() }]),
      ),
    );
  });
  await fc.assert(property, { numRuns: 120 });
});

test('only what differs at the flush is sent', async () => {
  const { run, join, show, sentFor } = await start();
  const alex = join('Alex');
  const build = (value) => {
    run('deleteObjective', { name: 'kills' });
    show('kills', 'SIDEBAR');
    run('setScore', { objective: 'kills', entry: 'same', value: 1 });
    run('setScore', { objective: 'kills', entry: 'other', value });
  };
  build(1);
  expect(sentFor(alex, () => [2, 1].map(build))).toEqual([]);
  expect(sentFor(alex, () => build(3))).toEqual([
    { kind: 'scores', objective: 'kills', scores: [{ entry: 'other', value: 3 }] },
  ]);

  const set = (...lines) => run('setSidebar', { uuid: alex.uuid, title: 'Hi', lines });
  set('a', '', '', 'b');
  expect(sentFor(alex, () => set('a', '', '', 'b'))).toEqual([]);
  const [{ scores }, ...rest] = sentFor(alex, () => set('a', '', 'a'));
  expect([scores, rest]).toEqual([[{ entry: 'yeow:2', value: 13, text: { text: 'a' } }, { entry: 'yeow:3' }], []]);
});

test('boards and sidebars go with their plugins, and what they hid returns', async () => {
  const { as, owner, run, join, show, sees } = await start();
  const alex = join('Alex');
  const { uuid } = alex;
  const lobby = { name: 'lobby', isGone: false };
  show('main', 'SIDEBAR');
  run('createBoard', { id: 'b' });
  show('own', 'SIDEBAR', 'b');
  run('setPlayerBoard', { board: 'b', uuid });
  as(lobby)('setSidebar', { uuid, title: 'lobby', lines: [] });
  run('setSidebar', { uuid, title: 'game', lines: [] });
  as(lobby)('setSidebar', { uuid, title: 'lobby again', lines: [] });
  const titles = [
    () => as({ name: 'stranger' })('clearSidebar', { uuid }),
    () => run('clearSidebar', { uuid }),
    () => Object.assign(lobby, { isGone: true }),
    () => run('createBoard', { id: 'b' }),
    () => Object.assign(owner, { isGone: true }),
  ].map((act) => {
    act();
    return sees(alex).slots.SIDEBAR.title;
  });
  expect(titles).toEqual(['game', 'lobby again', 'own', 'own', 'main']);
});

test("the contract's answers for what is missing or there already", async () => {
  const { run, join, show } = await start();
  const { uuid } = join('Alex');
  show('a', 'SIDEBAR', 'unknown');
  show('b', 'SIDEBAR');
  for (const objective of 'ab') run('setScore', { objective, entry: 'e', value: 5 });
  run('resetScore', { objective: 'a', entry: 'e' });
  expect([...'abc'].map((objective) => run('getScore', { objective, entry: 'e' }))).toEqual([0, 5, null]);
  expect(run('getObjectives').map(({ displaySlot }) => displaySlot)).toEqual([null, 'SIDEBAR']);
  expect(run('createObjective', { name: 'a', criteria: 'other', displayName: '<red>A' })).toEqual({
    name: 'a',
    criteria: 'a',
    displayName: '§cA',
  });
  run('createTeam', { name: '<red>' });
  expect(run('getTeam', { name: '<red>' })).toMatchObject({
    displayName: '<red>',
    color: 'RESET',
    allowFriendlyFire: true,
  });
  expect(() => run('createTeam', { name: '<red>' })).toThrow('already in use');
  const refused = [
    run('setPlayerBoard', { board: 'unknown', uuid }),
    run('setPlayerBoard', { uuid: 'nobody' }),
    run('teamAddEntry', { name: 'no', entry: 'e' }),
  ];
  expect(refused).toEqual([false, false, false]);
});

test('a task past a limit is refused whole, and removing makes room', async () => {
  const { run, join, show } = await start();
  const { uuid } = join('Alex');
  run('createBoard', { id: 'b' });
  show('a', null, 'b');
  const set = (entry) => run('setScore', { board: 'b', objective: 'a', entry, value: 1 });
  for (let entry = 1; entry < 50_000; entry++) set(`${entry}`);
  expect(() => run('createTeam', { board: 'b', name: 't' })).toThrow('A scoreboard may hold 50000');
  run('resetScore', { board: 'b', objective: 'a', entry: '1' });
  expect([run('getTeams', { board: 'b' }), set('new')]).toEqual([[], true]);

  for (let id = 1; id < 4096; id++) run('createBoard', { id: `${id}` });
  expect(() => run('createBoard', { id: 'more' })).toThrow('A plugin may have 4096 scoreboards');
  expect(run('createBoard', { id: 'b' })).toBe('b');
  expect(() => run('setSidebar', { uuid, title: '', lines: ['', 'x'.repeat(4097)] })).toThrow('"lines.1"');
  expect(() => show('yeow:sidebar', null)).toThrow('is kept for');
});

test('health, food, level and deaths are kept', async () => {
  const { task, join, show, sees } = await start({ settings: { gameMode: 'survival' } });
  const alex = join('Alex');
  const slots = { health: 'BELOW_NAME', food: 'PLAYER_LIST', level: 'SIDEBAR', deathCount: 'SIDEBAR_TEAM_RED' };
  const scores = () => Object.values(slots).map((slot) => sees(alex).slots[slot].scores.Alex);
  const set = (what, value) => task(`player.set${what}`, { uuid: alex.uuid, value });
  sees(alex);
  for (const [name, slot] of Object.entries(slots)) show(name, slot);
  expect(scores()).toEqual([20, 20, 0, undefined]);
  set('Health', 6.5);
  set('Food', 3);
  set('Level', 9);
  expect(scores()).toEqual([7, 3, 9, undefined]);
  set('Health', 0);
  expect(scores()).toMatchObject({ 0: 0, 3: 1 });
});

test('the main board lasts, and a save writes only the rows that differ', async () => {
  const storage = storageInMemory();
  const { writeStore } = storage.database;
  const written = [];
  storage.database.writeStore = (plugin, changes) => written.push(changes.length) && writeStore(plugin, changes);
  const first = await start({ storage });
  for (const name of ['kills', 'gone']) {
    first.show(name, name === 'gone' ? 'BELOW_NAME' : 'SIDEBAR');
    first.run('setScore', { objective: name, entry: 'A"/😀', value: -3 });
  }
  first.run('createTeam', { name: 'red' });
  first.run('setTeamPrefix', { name: 'red', prefix: '<red>R ' });
  first.run('teamAddEntry', { name: 'red', entry: 'Alex' });
  await first.game.close();

  const second = await start({ storage });
  second.run('deleteObjective', { name: 'gone' });
  for (const value of [1, -3]) second.run('setScore', { objective: 'kills', entry: 'A"/😀', value });
  await second.game.close();

  const third = await start({ storage });
  expect(third.sees(third.join('Alex'))).toEqual({
    slots: { SIDEBAR: { title: 'kills', scores: { 'A"/😀': -3 } } },
    teams: { red: { prefix: '§cR ', entries: ['Alex'] } },
  });
  expect(written).toEqual([1 + 8, 1 + 3]);
});

test.each([
  ['scoreboard-version', '2', 'has format 2'],
  ['scoreboard/["team","red"]', '{"prefix":1}', 'damaged at the key scoreboard/["team","red"]'],
  ['scoreboard/["score","none","Alex"]', '1', 'damaged'],
  ['scoreboard/["objective","a"]', '{', 'damaged'],
])('a stored %s of %s stops the start, and is left alone', async (key, value, complaint) => {
  const storage = storageInMemory();
  await storage.database.writeStore('yeow', [{ key, value }]);
  await expect(startGame({ storage })).rejects.toThrow(complaint);
  expect(await storage.database.readStore('yeow', key)).toBe(value);
});

test('an objective can be in several slots, for those who are there and those who come, and after a restart', async () => {
  const storage = storageInMemory();
  const first = await start({ storage });
  const alex = first.join('Alex');
  first.show('kills', 'SIDEBAR');
  first.sees(alex);
  expect(first.run('setSlot', { slot: 'PLAYER_LIST', objective: 'absent' })).toBe(false);
  first.run('setSlot', { slot: 'PLAYER_LIST', objective: 'kills' });
  for (const client of [alex, first.join('Sam')]) {
    expect(Object.keys(first.sees(client).slots)).toEqual(['SIDEBAR', 'PLAYER_LIST']);
  }
  first.run('createBoard', { id: 'b' });
  first.run('setPlayerBoard', { board: 'b', uuid: alex.uuid });
  expect(first.sees(alex).slots).toEqual({});
  await first.game.close();

  const { run, join, sees } = await start({ storage });
  const kim = join('Kim');
  expect(Object.keys(sees(kim).slots).sort()).toEqual(['PLAYER_LIST', 'SIDEBAR']);
  run('deleteObjective', { name: 'kills' });
  expect([sees(kim).slots, run('getSlot', { slot: 'SIDEBAR' })]).toEqual([{}, null]);
});

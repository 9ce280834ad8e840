import { tasks as catalogue } from '@yeow/catalogue';
import { expect, test } from 'vitest';
import { ALEX, fakeRealm } from '../realm.testkit.ts';

const kills = { name: 'kills', criteria: 'dummy' };
const red = { name: 'red', prefix: '§c', color: 'RED', entries: ['Alex'] };
const results = {
  'player.snap': ALEX,
  'scoreboard.createObjective': kills,
  'scoreboard.getObjectives': [{ ...kills, displaySlot: 'SIDEBAR' }],
  'scoreboard.getScores': [],
  'scoreboard.getTeam': red,
  'scoreboard.getTeams': [red],
};

test('every task of bars and boards has a call that sends valid parameters at the priority asked for', async () => {
  const { api, tasks } = await fakeRealm(results);
  const low = { priority: 'low' };
  const alex = new api.Player(ALEX.uuid, 'Alex');
  const bar = await api.BossBar.create('Hi', { color: 'RED' }, low);
  const board = await api.Scoreboard.create('arena', low);
  const objective = await board.createObjective('kills', 'dummy', 'Kills', low);
  const team = await board.createTeam('red', low);
  const calls = {
    'bossbar.setTitle': [bar, 'setTitle', 'Ho'],
    'bossbar.setProgress': [bar, 'setProgress', 0.5],
    'bossbar.setColor': [bar, 'setColor', 'BLUE'],
    'bossbar.setStyle': [bar, 'setStyle', 'SEGMENTED_6'],
    'bossbar.setVisible': [bar, 'setVisible', false],
    'bossbar.addFlag': [bar, 'addFlag', 'CREATE_FOG'],
    'bossbar.removeFlag': [bar, 'removeFlag', 'CREATE_FOG'],
    'bossbar.addPlayer': [bar, 'addPlayer', alex],
    'bossbar.removePlayer': [bar, 'removePlayer', ALEX.uuid],
    'bossbar.removeAll': [bar, 'removeAllPlayers'],
    'bossbar.destroy': [bar, 'destroy'],
    'scoreboard.setPlayerBoard': [board, 'attach', alex],
    'scoreboard.getObjectives': [board, 'getObjectives'],
    'scoreboard.getTeams': [board, 'getTeams'],
    'scoreboard.setObjectiveDisplay': [objective, 'setDisplay', null],
    'scoreboard.getObjectiveDisplayName': [objective, 'getDisplayName'],
    'scoreboard.getSlot': [board, 'getSlot', 'SIDEBAR'],
    'scoreboard.setSlot': [board, 'setSlot', 'SIDEBAR', 'kills'],
    'scoreboard.getScores': [objective, 'getScores'],
    'scoreboard.setScore': [objective, 'setScore', alex, 3],
    'scoreboard.getScore': [objective, 'getScore', 'Alex'],
    'scoreboard.resetScore': [objective, 'resetScore', alex],
    'scoreboard.deleteObjective': [objective, 'delete'],
    'scoreboard.setTeamDisplayName': [team, 'setDisplayName', 'Red'],
    'scoreboard.setTeamPrefix': [team, 'setPrefix', '['],
    'scoreboard.setTeamSuffix': [team, 'setSuffix', ']'],
    'scoreboard.setTeamColor': [team, 'setColor', 'RED'],
    'scoreboard.setTeamFriendlyFire': [team, 'setFriendlyFire', false],
    'scoreboard.setTeamSeeInvisible': [team, 'setSeeInvisible', false],
    'scoreboard.setTeamOption': [team, 'setOption', 'COLLISION_RULE', 'NEVER'],
    'scoreboard.teamAddEntry': [team, 'add', alex],
    'scoreboard.teamRemoveEntry': [team, 'remove', 'Alex'],
    'scoreboard.teamGetEntries': [team, 'getEntries'],
    'scoreboard.deleteTeam': [team, 'delete'],
    'scoreboard.deleteBoard': [board, 'destroy'],
    'scoreboard.setSidebar': [api.Sidebar, 'set', alex, 'Lobby', ['a', '']],
    'scoreboard.clearSidebar': [api.Sidebar, 'clear', alex],
  };
  for (const [owner, method, ...args] of Object.values(calls)) await owner[method](...args, low);

  const names = tasks.map(({ task }) => task);
  expect(names.slice(5)).toEqual(Object.keys(calls));
  expect(names.sort()).toEqual(
    Object.keys(catalogue)
      .filter((name) => /^(bossbar|scoreboard)\./.test(name))
      .sort(),
  );
  const valuesOf = (field) => [...new Set(tasks.filter((task) => field in task).map((task) => task[field]))];
  expect(['priority', 'id', 'board', 'uuid', 'entry'].map(valuesOf)).toEqual([
    ['low'],
    [`${bar}`, 'arena'],
    ['arena'],
    [ALEX.uuid],
    ['Alex'],
  ]);
});

test('handles carry what was read, and a player without a name is looked up', async () => {
  const { api, tasks } = await fakeRealm(results);
  const main = api.Scoreboard.main();
  expect(await main.getObjectives()).toMatchObject([{ ...kills, displaySlot: 'SIDEBAR' }]);
  const [team] = await main.getTeams();
  expect({ ...team }).toEqual(red);
  await team.add(new api.Player(ALEX.uuid));
  expect(tasks.at(-1)).toEqual({ task: 'scoreboard.teamAddEntry', board: null, name: 'red', entry: 'Alex' });
  await expect(main.destroy()).rejects.toThrow('main scoreboard');
});

test('each handle has an id of its own, unless it adopts one', async () => {
  const { BossBarHandle, InventoryHandle } = (await fakeRealm()).api;
  expect(`${new BossBarHandle()}`).toMatch(/^\w+_1$/);
  expect(`${new InventoryHandle()}`).toMatch(/^\w+_2$/);
  expect(JSON.stringify(InventoryHandle.adopt('mine'))).toBe('"mine"');
});

test('a destroyed board does not turn into the main one, nor is a name taken for an offline player', async () => {
  const { api, tasks } = await fakeRealm(results);
  const board = await api.Scoreboard.create('arena');
  await board.destroy();
  await expect(board.createTeam('red')).rejects.toThrow('The scoreboard "arena" has been destroyed.');
  expect(() => new api.BossBar('bar').addPlayer('Alex')).toThrow('Expected a Player or a UUID, not "Alex"');
  expect(tasks.map(({ task }) => task)).toEqual(['scoreboard.createBoard', 'scoreboard.deleteBoard']);
});

test('nor do its objectives and teams turn into those of the main board', async () => {
  const { api, tasks } = await fakeRealm(results);
  const board = await api.Scoreboard.create('arena');
  const [objective, team] = [await board.createObjective('kills', 'dummy', ''), await board.createTeam('red')];
  await board.destroy();
  tasks.length = 0;
  const calls = [
    objective.setScore('Alex', 1),
    objective.setDisplay(null),
    objective.delete(),
    team.add('Alex'),
    team.setColor('RED'),
    team.delete(),
  ];
  await Promise.all(calls.map((call) => expect(call).rejects.toThrow('The scoreboard "arena" has been destroyed.')));
  expect(tasks).toEqual([]);
});

import { expect } from 'vitest';
import type { TaskCases } from '../task-driver.testkit.ts';

const SIDEBAR = 1;
const kills = { name: 'kills' };
const red = { name: 'red' };

const sidebarOf = (client) =>
  client.got('scoreboard_display_objective').findLast(({ position }) => position === SIDEBAR)?.name;
const createKills = (task, more = {}) =>
  task('scoreboard.createObjective', { ...kills, criteria: 'dummy', displayName: '<red>Kills', ...more });

const restylesTeam =
  (type, params, seen) =>
  ({ task, alex }) => {
    task('scoreboard.createTeam', red);
    expect(alex.last('teams')).not.toMatchObject(seen);
    expect([task(type, { ...red, ...params }), task(type, { name: 'none', ...params })]).toEqual([true, false]);
    expect(alex.last('teams')).toMatchObject(seen);
  };

export default {
  'scoreboard.createBoard scoreboard.setPlayerBoard scoreboard.deleteBoard'({ task, alex, sam }) {
    const board = task('scoreboard.createBoard', { id: 'game' });
    createKills(task, { board });
    task('scoreboard.setObjectiveDisplay', { board, ...kills, slot: 'SIDEBAR' });
    expect(task('scoreboard.setPlayerBoard', { board, uuid: alex.uuid })).toBe(true);
    expect([sidebarOf(alex), sidebarOf(sam)]).toEqual(['kills', undefined]);
    task('scoreboard.deleteBoard', { id: board });
    expect(alex.last('scoreboard_objective')).toMatchObject({ ...kills, action: 1 });
  },
  'scoreboard.createObjective scoreboard.setObjectiveDisplay scoreboard.deleteObjective'({ task, alex }) {
    expect(createKills(task)).toEqual({ ...kills, displayName: '§cKills', criteria: 'dummy' });
    expect(task('scoreboard.setObjectiveDisplay', { ...kills, slot: 'SIDEBAR' })).toBe(true);
    expect([sidebarOf(alex), alex.last('scoreboard_objective').displayText]).toEqual(['kills', '§cKills']);
    task('scoreboard.deleteObjective', kills);
    expect(alex.last('scoreboard_objective')).toMatchObject({ ...kills, action: 1 });
  },
  'scoreboard.getObjectives scoreboard.getObjectiveDisplayName scoreboard.getSlot scoreboard.setSlot'({ task, alex }) {
    createKills(task);
    expect(task('scoreboard.setSlot', { slot: 'SIDEBAR', objective: 'kills' })).toBe(true);
    expect([task('scoreboard.getSlot', { slot: 'SIDEBAR' }), sidebarOf(alex)]).toEqual(['kills', 'kills']);
    expect(task('scoreboard.getObjectives')).toEqual([{ ...kills, criteria: 'dummy', displaySlot: 'SIDEBAR' }]);
    expect(task('scoreboard.getObjectiveDisplayName', kills)).toBe('§cKills');
  },
  'scoreboard.getScore scoreboard.getScores scoreboard.setScore scoreboard.resetScore'({ task, alex }) {
    const score = { objective: 'kills', entry: 'Sam' };
    expect(task('scoreboard.getScore', score)).toBe(null);
    createKills(task);
    task('scoreboard.setObjectiveDisplay', { ...kills, slot: 'SIDEBAR' });
    expect(task('scoreboard.setScore', { ...score, value: -3.9 })).toBe(true);
    expect([task('scoreboard.getScore', score), task('scoreboard.getScores')]).toEqual([-3, [{ ...score, value: -3 }]]);
    expect(alex.last('scoreboard_score')).toMatchObject({ itemName: 'Sam', scoreName: 'kills', value: -3 });
    task('scoreboard.resetScore', score);
    expect([task('scoreboard.getScore', score), alex.last('reset_score').entity_name]).toEqual([0, 'Sam']);
  },
  'scoreboard.setSidebar scoreboard.clearSidebar'({ task, alex, alex: { uuid } }) {
    task('scoreboard.setSidebar', { uuid, title: 'Beds', lines: ['<red>Red', 'Blue'] });
    const name = sidebarOf(alex);
    expect(alex.got('scoreboard_score').map((line) => line.display_name)).toEqual(['§cRed', 'Blue']);
    task('scoreboard.clearSidebar', { uuid });
    expect(alex.last('scoreboard_objective')).toMatchObject({ name, action: 1 });
  },
  'scoreboard.createTeam scoreboard.getTeam scoreboard.getTeams scoreboard.deleteTeam'({ task, alex }) {
    expect(task('scoreboard.createTeam', red)).toEqual(red);
    expect(alex.last('teams')).toMatchObject({ team: 'red', mode: 'add' });
    const team = { ...red, displayName: 'red', color: 'RESET', entries: [], options: { collisionRule: 'ALWAYS' } };
    expect([task('scoreboard.getTeam', red), task('scoreboard.getTeams')]).toMatchObject([team, [team]]);
    expect(() => task('scoreboard.createTeam', red)).toThrow('red');
    task('scoreboard.deleteTeam', red);
    expect([task('scoreboard.getTeam', red), alex.last('teams').mode]).toEqual([null, 'remove']);
  },
  'scoreboard.teamAddEntry scoreboard.teamRemoveEntry scoreboard.teamGetEntries'({ task, alex }) {
    task('scoreboard.createTeam', red);
    expect(task('scoreboard.teamAddEntry', { ...red, entry: 'Sam' })).toBe(true);
    expect([task('scoreboard.teamGetEntries', red), alex.last('teams').players]).toEqual([['Sam'], ['Sam']]);
    expect(task('scoreboard.teamRemoveEntry', { ...red, entry: 'Sam' })).toBe(true);
    expect(alex.last('teams')).toMatchObject({ mode: 'leave', players: ['Sam'] });
  },
  'scoreboard.setTeamFriendlyFire'({ task, alex, sam }) {
    task('scoreboard.createTeam', red);
    for (const entry of ['Alex', 'Sam']) task('scoreboard.teamAddEntry', { ...red, entry });
    expect(task('scoreboard.setTeamFriendlyFire', { ...red, allow: false })).toBe(true);
    alex.attack(sam.uuid);
    expect(sam.health()).toBe(20);
    task('scoreboard.setTeamFriendlyFire', { ...red, allow: true });
    alex.attack(sam.uuid);
    expect(sam.health()).toBeLessThan(20);
  },
  ...Object.fromEntries(
    [
      ['scoreboard.setTeamDisplayName', { displayName: '<red>Reds' }, { name: '§cReds' }],
      ['scoreboard.setTeamPrefix', { prefix: '<red>R ' }, { prefix: '§cR ' }],
      ['scoreboard.setTeamSuffix', { suffix: ' *' }, { suffix: ' *' }],
      ['scoreboard.setTeamColor', { color: 'red' }, { formatting: 12 }],
      ['scoreboard.setTeamSeeInvisible', { canSee: false }, { flags: { see_friendly_invisible: false } }],
      ['scoreboard.setTeamOption', { option: 'COLLISION_RULE', value: 'NEVER' }, { collisionRule: 'never' }],
    ].map(([type, params, seen]) => [type, restylesTeam(type, params, seen)]),
  ),
} satisfies TaskCases;

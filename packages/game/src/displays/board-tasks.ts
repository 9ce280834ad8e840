import { type Handlers, MAX_DISPLAY_TEXT_LENGTH, TaskError, type TaskResult } from '@yeow/catalogue';
import type { Roster } from '../players/roster.ts';
import { parseText, toLegacy } from '../text/index.ts';
import type { Board } from './board.ts';
import { titleOf } from './board-updates.ts';
import type { Displays } from './displays.ts';
import type { Team } from './rows.ts';

const OPTIONS = {
  NAME_TAG_VISIBILITY: 'nameTagVisibility',
  DEATH_MESSAGE_VISIBILITY: 'deathMessageVisibility',
  COLLISION_RULE: 'collisionRule',
} as const;

export function boardTasks({ boards, criteria: liveScores }: Displays, roster: Roster): Handlers<'scoreboard'> {
  const viewOf = (uuid: string) => {
    const player = roster.find(uuid);
    return player && boards.views.get(player);
  };

  return {
    'scoreboard.createBoard': ({ id }, caller) => {
      boards.create(id, caller);
      return id;
    },
    'scoreboard.deleteBoard': ({ id }) => boards.byId.delete(id),
    'scoreboard.setPlayerBoard': ({ board: id, uuid }) => {
      const view = viewOf(uuid);
      const board = id ? boards.byId.find(id) : boards.main;
      if (!view || !board) return false;
      view.chosen = board;
      return true;
    },

    'scoreboard.createObjective': ({ board: id, name, criteria, displayName }) => {
      const board = boards.orMain(id);
      const objective = board.putObjective(name, { criteria, title: displayName });
      liveScores.fill(board, name);
      return { name, displayName: toLegacy(parseText(displayName)), criteria: objective.criteria };
    },
    'scoreboard.deleteObjective': ({ board, name }) => boards.orMain(board).deleteObjective(name),
    'scoreboard.getObjectives': (params) => {
      const board = boards.orMain(params.board);
      return Array.from(board.objectives.rows, ([name, { criteria }]) => ({
        name,
        criteria,
        displaySlot: board.slotOf(name) ?? null,
      }));
    },
    'scoreboard.getObjectiveDisplayName': ({ board, name }) => {
      const objective = boards.orMain(board).objectives.get(name);
      return objective ? toLegacy(parseText(objective.title)) : null;
    },
    'scoreboard.getSlot': ({ board, slot }) => boards.orMain(board).slots.get(slot) ?? null,
    'scoreboard.setSlot': ({ board, slot, objective }) => boards.orMain(board).fillSlot(slot, objective ?? undefined),
    'scoreboard.setObjectiveDisplay': ({ board, name, slot }) => boards.orMain(board).display(name, slot ?? undefined),
    'scoreboard.getScore': ({ board, objective, entry }) => {
      const scores = boards.orMain(board).scoresOf(objective);
      return scores ? (scores.get(entry) ?? 0) : null;
    },
    'scoreboard.getScores': ({ board, objective, entry }) =>
      scoresIn(boards.orMain(board), objective ?? undefined, entry ?? undefined),
    'scoreboard.setScore': ({ board, objective, entry, value }) => {
      const scores = boards.orMain(board).scoresOf(objective);
      scores?.set(entry, value);
      return scores !== undefined;
    },
    'scoreboard.resetScore': ({ board, objective, entry }) =>
      boards.orMain(board).scoresOf(objective)?.set(entry, undefined),

    'scoreboard.createTeam': ({ board, name }) => {
      boards.orMain(board).createTeam(name);
      return { name };
    },
    'scoreboard.deleteTeam': ({ board, name }) => boards.orMain(board).deleteTeam(name),
    'scoreboard.getTeam': ({ board: id, name }) => {
      const board = boards.orMain(id);
      const team = board.teams.get(name);
      return team ? infoOf(board, name, team) : null;
    },
    'scoreboard.getTeams': (params) => {
      const board = boards.orMain(params.board);
      return Array.from(board.teams.rows, ([name, team]) => infoOf(board, name, team));
    },
    'scoreboard.setTeamDisplayName': ({ board, name, displayName }) =>
      boards.orMain(board).changeTeam(name, { title: displayName }),
    'scoreboard.setTeamPrefix': ({ board, name, prefix }) => boards.orMain(board).changeTeam(name, { prefix }),
    'scoreboard.setTeamSuffix': ({ board, name, suffix }) => boards.orMain(board).changeTeam(name, { suffix }),
    'scoreboard.setTeamColor': ({ board, name, color }) => boards.orMain(board).changeTeam(name, { color }),
    'scoreboard.setTeamFriendlyFire': ({ board, name, allow }) =>
      boards.orMain(board).changeTeam(name, { allowFriendlyFire: allow }),
    'scoreboard.setTeamSeeInvisible': ({ board, name, canSee }) =>
      boards.orMain(board).changeTeam(name, { canSeeFriendlyInvisibles: canSee }),
    'scoreboard.setTeamOption': ({ board, name, option, value }) =>
      boards.orMain(board).changeTeam(name, { [OPTIONS[option]]: value }),
    // To a client, entries that differ only in half a surrogate pair are one, and cannot be in two teams.
    'scoreboard.teamAddEntry': ({ board, name, entry }) => boards.orMain(board).addEntry(name, entry.toWellFormed()),
    'scoreboard.teamRemoveEntry': ({ board, name, entry }) =>
      boards.orMain(board).removeEntry(name, entry.toWellFormed()),
    'scoreboard.teamGetEntries': ({ board, name }) => boards.orMain(board).entriesOf(name),

    'scoreboard.setSidebar': ({ uuid, title, lines }, caller) => {
      const long = lines.findIndex(({ length }) => length > MAX_DISPLAY_TEXT_LENGTH);
      if (long >= 0) throw new TaskError(`"lines.${long}" must have at most ${MAX_DISPLAY_TEXT_LENGTH} characters`);
      boards.views.get(roster.get(uuid))?.setSidebar(caller, title, lines);
    },
    'scoreboard.clearSidebar': ({ uuid }, caller) => viewOf(uuid)?.clearSidebar(caller),
  };
}

function scoresIn(board: Board, name?: string, entry?: string): TaskResult<'scoreboard.getScores'> {
  return (name === undefined ? [...board.objectives.rows.keys()] : [name]).flatMap((objective) => {
    const scores = board.scoresOf(objective);
    if (entry === undefined) return Array.from(scores?.rows ?? [], ([entry, value]) => ({ objective, entry, value }));
    const value = scores?.get(entry);
    return value === undefined ? [] : [{ objective, entry, value }];
  });
}

function infoOf(board: Board, name: string, team: Team): TaskResult<'scoreboard.getTeams'>[number] {
  const { color, allowFriendlyFire, canSeeFriendlyInvisibles } = team;
  const { nameTagVisibility, deathMessageVisibility, collisionRule } = team;
  return {
    name,
    displayName: toLegacy(titleOf(name, team)),
    prefix: toLegacy(parseText(team.prefix)),
    suffix: toLegacy(parseText(team.suffix)),
    color,
    allowFriendlyFire,
    canSeeFriendlyInvisibles,
    entries: board.entriesOf(name),
    options: { nameTagVisibility, deathMessageVisibility, collisionRule },
  };
}

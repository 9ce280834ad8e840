import type { TaskFamily } from '../declare.ts';
import { bool, choice, done, int, limited, list, named, nullable, object, optional, string } from '../shapes.ts';
import { legacy, uuid } from '../values.ts';
import { displayId, displayText } from './boss-bar.ts';

/** In the order of their legacy codes. */
export const TEAM_COLORS = [
  'BLACK',
  'DARK_BLUE',
  'DARK_GREEN',
  'DARK_AQUA',
  'DARK_RED',
  'DARK_PURPLE',
  'GOLD',
  'GRAY',
  'DARK_GRAY',
  'BLUE',
  'GREEN',
  'AQUA',
  'RED',
  'LIGHT_PURPLE',
  'YELLOW',
  'WHITE',
] as const;
/** In the game's own order. */
export const DISPLAY_SLOTS = [
  'PLAYER_LIST',
  'SIDEBAR',
  'BELOW_NAME',
  ...TEAM_COLORS.map((color) => `SIDEBAR_TEAM_${color}` as const),
] as const;
export const OPTION_STATUSES = ['ALWAYS', 'NEVER', 'FOR_OTHER_TEAMS', 'FOR_OWN_TEAM'] as const;
export const MAX_SIDEBAR_LINES = 15;

const color = named('TeamColor', choice(...TEAM_COLORS, 'RESET'));
const slot = named('DisplaySlot', choice(...DISPLAY_SLOTS));
const option = named('TeamOption', choice('NAME_TAG_VISIBILITY', 'DEATH_MESSAGE_VISIBILITY', 'COLLISION_RULE'));
const status = named('OptionStatus', choice(...OPTION_STATUSES));

const board = optional(string);
const entry = limited(string, { maxLength: 1024 });
/** The handler checks its length: a schema's `maxLength` reads every character, of 1,500 lines a tick. */
const line = named('Text', string);
const onBoard = { board, name: displayId };
const score = { board, objective: displayId, entry };

const teamInfo = named(
  'TeamInfo',
  object({
    name: string,
    displayName: legacy,
    prefix: legacy,
    suffix: legacy,
    color,
    allowFriendlyFire: bool,
    canSeeFriendlyInvisibles: bool,
    entries: list(string),
    options: object({ nameTagVisibility: status, deathMessageVisibility: status, collisionRule: status }),
  }),
);

const ofTeam = <const F>(doc: string, fields: F) => ({
  doc: `${doc} False if there is no such team.`,
  params: { ...onBoard, ...fields },
  result: bool,
});

export const scoreboardTasks = {
  'scoreboard.createBoard': {
    doc:
      'Makes a board, which goes with its plugin, and gives `id` back. Ids are server-wide. A board of that id is ' +
      'replaced, and its players go on seeing it as it was.',
    params: { id: displayId },
    result: string,
  },
  'scoreboard.deleteBoard': { doc: 'Its players return to the main board.', params: { id: displayId }, result: done },
  'scoreboard.setPlayerBoard': {
    doc:
      'Shows a player a board, or without `board` the main one, until they quit. False if the player is offline or ' +
      'the board unknown. The other tasks take an absent or unknown `board` for the main one.',
    params: { board, uuid },
    result: bool,
  },
  'scoreboard.createObjective': {
    doc:
      'The server keeps the scores of the criteria `health`, `food`, `level` and `deathCount`, and leaves any other ' +
      'alone, like `dummy`. For a name that exists, only the display name is set.',
    params: { ...onBoard, criteria: displayId, displayName: displayText },
    result: object({ name: string, displayName: legacy, criteria: string }),
  },
  'scoreboard.deleteObjective': { doc: 'Deletes an objective with its scores.', params: onBoard, result: done },
  'scoreboard.getObjectives': {
    doc: 'The objectives of a board.',
    params: { board },
    result: list(object({ name: string, criteria: string, displaySlot: optional(slot) })),
  },
  'scoreboard.getObjectiveDisplayName': {
    doc: 'Null if there is no such objective.',
    params: onBoard,
    result: nullable(legacy),
  },
  'scoreboard.getSlot': {
    doc: 'The name of the objective that a slot shows.',
    params: { board, slot },
    result: nullable(string),
  },
  'scoreboard.setSlot': {
    doc: 'Shows an objective in a slot, besides any other that it is in, or empties the slot. False for an unknown one.',
    params: { board, slot, objective: optional(displayId) },
    result: bool,
  },
  'scoreboard.setObjectiveDisplay': {
    doc: 'Moves an objective to a slot, or with none hides it. False if there is no such objective.',
    params: { ...onBoard, slot: optional(slot) },
    result: bool,
  },
  'scoreboard.getScore': {
    doc: 'An entry that has no score reads 0. Null if there is no such objective.',
    params: score,
    result: nullable(int),
  },
  'scoreboard.getScores': {
    doc: 'The scores that are set: all of the board, or those of one objective, or of one entry, or of both.',
    params: { board, objective: optional(displayId), entry: optional(entry) },
    result: list(object({ objective: string, entry: string, value: int })),
  },
  'scoreboard.setScore': {
    doc: 'False if there is no such objective.',
    params: { ...score, value: limited(int, { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }) },
    result: bool,
  },
  'scoreboard.resetScore': { doc: "Removes an entry's score from this objective alone.", params: score, result: done },
  'scoreboard.createTeam': {
    doc: 'A name that exists is an error.',
    params: onBoard,
    result: object({ name: string }),
  },
  'scoreboard.deleteTeam': { doc: 'Deletes a team, if there is one.', params: onBoard, result: done },
  'scoreboard.getTeam': { doc: 'Null if there is no such team.', params: onBoard, result: nullable(teamInfo) },
  'scoreboard.getTeams': { doc: 'The teams of a board.', params: { board }, result: list(teamInfo) },
  'scoreboard.setTeamDisplayName': ofTeam("Sets the team's own title.", { displayName: displayText }),
  'scoreboard.setTeamPrefix': ofTeam("Sets the text before each entry's name.", { prefix: displayText }),
  'scoreboard.setTeamSuffix': ofTeam("Sets the text after each entry's name.", { suffix: displayText }),
  'scoreboard.setTeamColor': ofTeam("Colours the entries' names; `RESET` is no colour.", { color }),
  'scoreboard.setTeamFriendlyFire': ofTeam('Sets whether members may hurt each other.', { allow: bool }),
  'scoreboard.setTeamSeeInvisible': ofTeam('Sets whether members see invisible members.', { canSee: bool }),
  'scoreboard.setTeamOption': ofTeam('Sets a rule for name tags, death messages or pushing.', {
    option,
    value: status,
  }),
  'scoreboard.teamAddEntry': ofTeam("Adds an entry, such as a player's name, and takes it from any other team.", {
    entry,
  }),
  'scoreboard.teamRemoveEntry': ofTeam('Removes an entry, if it is in this team.', { entry }),
  'scoreboard.teamGetEntries': { doc: 'Empty if there is no such team.', params: onBoard, result: list(string) },
  'scoreboard.setSidebar': {
    doc:
      "Shows one player up to 15 lines without numbers, in place of their board's sidebar. Only what differs from " +
      "the last call is sent. Of several plugins' sidebars, the one begun last is shown.",
    params: { uuid, title: displayText, lines: limited(list(line), { maxItems: MAX_SIDEBAR_LINES }) },
    result: done,
  },
  'scoreboard.clearSidebar': {
    doc: "Takes this plugin's sidebar away, and shows the one that it hid. Does nothing for an offline player.",
    params: { uuid },
    result: done,
  },
} as const satisfies TaskFamily<'scoreboard'>;

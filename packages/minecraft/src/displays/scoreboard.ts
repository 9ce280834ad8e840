import { type BoardUpdate, DISPLAY_SLOTS, type OptionStatus, type Score, TEAM_COLORS, type TeamLook } from '@yeow/game';
import type { Packet, PacketTable } from '../play/packet.ts';
import { toNbt } from '../text/index.ts';
import { writeScore } from './score-writer.ts';

const OBJECTIVE = { add: 0, remove: 1, change: 2 };
const RENDER = { integer: 0, hearts: 1 };
const BLANK_NUMBERS = 0;
const NO_COLOR = 21;

/** So many of the longest entries stay within the 2 MiB of a frame. */
const ENTRIES_PER_PACKET = 512;

/** As on Paper, the two last statuses say for whom a name tag is hidden. */
const NAME_TAGS: Record<OptionStatus, string> = {
  ALWAYS: 'always',
  NEVER: 'never',
  FOR_OTHER_TEAMS: 'hide_for_other_teams',
  FOR_OWN_TEAM: 'hide_for_own_team',
};
const COLLISIONS: Record<OptionStatus, string> = {
  ALWAYS: 'always',
  NEVER: 'never',
  FOR_OTHER_TEAMS: 'push_other_teams',
  FOR_OWN_TEAM: 'push_own_team',
};

export const boardPackets: PacketTable<BoardUpdate> = {
  objective: ({ name, isNew, title, scoresAs }) => [
    [
      'scoreboard_objective',
      {
        name,
        action: isNew ? OBJECTIVE.add : OBJECTIVE.change,
        displayText: toNbt(title),
        type: scoresAs === 'hearts' ? RENDER.hearts : RENDER.integer,
        number_format: scoresAs === 'nothing' ? BLANK_NUMBERS : undefined,
      },
    ],
  ],
  objectiveGone: ({ name }) => [['scoreboard_objective', { name, action: OBJECTIVE.remove }]],
  slot: ({ slot, objective = '' }) => [
    ['scoreboard_display_objective', { position: DISPLAY_SLOTS.indexOf(slot), name: objective }],
  ],
  scores: ({ objective, scores }) => scores.map((score) => scorePacket(objective, score)),
  teams: ({ teams }) => teams.map(teamPacket),
  teamGone: ({ name }) => [['teams', { team: name, mode: 'remove' }]],
  teamJoined: ({ name, entries }) => membership(name, 'join', entries),
  teamLeft: ({ name, entries }) => membership(name, 'leave', entries),
};

function scorePacket(objective: string, { entry, value, text }: Score): Packet {
  if (value === undefined) return ['reset_score', { entity_name: entry, objective_name: objective }];
  return (
    writeScore(entry, objective, value, text) ?? [
      'scoreboard_score',
      { itemName: entry, scoreName: objective, value, display_name: text && toNbt(text) },
    ]
  );
}

function teamPacket({ name, isNew, team, title, prefix, suffix }: TeamLook): Packet {
  return [
    'teams',
    {
      team: name,
      mode: isNew ? 'add' : 'change',
      name: toNbt(title),
      flags: { friendly_fire: team.allowFriendlyFire, see_friendly_invisible: team.canSeeFriendlyInvisibles },
      nameTagVisibility: NAME_TAGS[team.nameTagVisibility],
      collisionRule: COLLISIONS[team.collisionRule],
      formatting: team.color === 'RESET' ? NO_COLOR : TEAM_COLORS.indexOf(team.color),
      prefix: toNbt(prefix),
      suffix: toNbt(suffix),
      players: [],
    },
  ];
}

function membership(team: string, mode: 'join' | 'leave', entries: readonly string[]): Packet[] {
  const packets: Packet[] = [];
  for (let at = 0; at < entries.length; at += ENTRIES_PER_PACKET) {
    packets.push(['teams', { team, mode, players: entries.slice(at, at + ENTRIES_PER_PACKET) }]);
  }
  return packets;
}

import type { Player } from '../players/player.ts';
import type { Boards } from './boards.ts';
import type { Team } from './rows.ts';

/** A player's team on the board that they see, or else on the main one, and whether another player is in it. */
function teamOf(boards: Boards, player: Player, other: Player): { team?: Team | undefined; isShared: boolean } {
  for (const board of [boards.views.get(player)?.board ?? boards.main, boards.main]) {
    const name = board.entries.get(player.name);
    if (name !== undefined) return { team: board.teams.get(name), isShared: board.entries.get(other.name) === name };
  }
  return { isShared: false };
}

export function isFriendlyFire(boards: Boards, attacker: Player, victim: Player): boolean {
  const { team, isShared } = teamOf(boards, attacker, victim);
  return isShared && team?.allowFriendlyFire === false;
}

export function hearsOfDeath(boards: Boards, listener: Player, victim: Player): boolean {
  const { team, isShared } = teamOf(boards, victim, listener);
  const visibility = team?.deathMessageVisibility ?? 'ALWAYS';
  return visibility === 'ALWAYS' || visibility === (isShared ? 'FOR_OTHER_TEAMS' : 'FOR_OWN_TEAM');
}

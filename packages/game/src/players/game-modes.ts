import type { GameMode } from '@yeow/catalogue';
import type { Player } from './player.ts';
import type { Roster } from './roster.ts';
import { sendToAll } from './session.ts';

/** False if the player was in that mode already. */
export function setGameMode(roster: Roster, player: Player, gameMode: GameMode): boolean {
  if (player.gameMode === gameMode) return false;
  player.gameMode = gameMode;
  player.isFlying = gameMode === 'spectator' || (player.mayFly && player.isFlying);
  player.digging = undefined;
  // A client reads its own mode from the list too.
  roster.sendToAll({ kind: 'relisted', player });
  player.session.send({ kind: 'gameMode', player });
  sendToAll(player.watchers, { kind: 'posed', player });
  return true;
}

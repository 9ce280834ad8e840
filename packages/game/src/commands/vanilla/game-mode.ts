import type { GameMode, TypedCommand } from '@yeow/catalogue';
import { setGameMode } from '../../players/game-modes.ts';
import type { Roster } from '../../players/roster.ts';
import { gameCommand, overload, playerOf } from '../declare.ts';

const TITLES: Readonly<Record<GameMode, string>> = {
  survival: 'Survival Mode',
  creative: 'Creative Mode',
  adventure: 'Adventure Mode',
  spectator: 'Spectator Mode',
};

export function gameModeCommand(roster: Roster): TypedCommand {
  const args = { mode: { type: 'gameMode' }, targets: { type: 'players', optional: true } } as const;
  return gameCommand('gamemode', 'op', "Sets players' game mode.", [
    overload('', args, ({ mode, targets }, call) => {
      const title = TITLES[mode];
      const changed = (targets ?? [playerOf(call, roster)]).filter((player) => setGameMode(roster, player, mode));
      if (changed.length === 0) call.reply(`Nothing changed. The game mode is already ${title}`);
      for (const { uuid, name, session, world } of changed) {
        const isSelf = uuid === call.sender.uuid;
        if (!isSelf && world.level.rules.isOn('sendCommandFeedback')) {
          session.send({ kind: 'message', text: { text: `Your game mode has been updated to ${title}` } });
        }
        call.report(`Set ${isSelf ? 'own' : `${name}'s`} game mode to ${title}`);
      }
    }),
  ]);
}

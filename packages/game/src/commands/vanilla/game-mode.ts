import { type GameMode, TaskError, type TypedCall, type TypedCommand } from '@yeow/catalogue';
import { andThen } from '../../actions/eventually.ts';
import { type GameModeParts, setGameMode } from '../../players/game-modes.ts';
import type { Player } from '../../players/player.ts';
import { SHORT_GAME_MODES } from '../arguments/plain.ts';
import { gameCommand, overload, playerOf } from '../declare.ts';
import { gather } from '../gather.ts';

const TITLES: Readonly<Record<GameMode, string>> = {
  survival: 'Survival Mode',
  creative: 'Creative Mode',
  adventure: 'Adventure Mode',
  spectator: 'Spectator Mode',
};

export function gameModeCommand(parts: GameModeParts): TypedCommand {
  function run(mode: GameMode, targets: readonly Player[] | undefined, call: TypedCall) {
    const title = TITLES[mode];
    const players = (targets ?? [playerOf(call, parts.roster)]).filter(({ gameMode }) => gameMode !== mode);
    if (players.length === 0) throw new TaskError(`Nothing changed. The game mode is already ${title}`);
    const changes = players.map((player) =>
      andThen(setGameMode(parts, player, mode, call.cause), (isDone) => (isDone ? [player] : [])),
    );
    return andThen(gather(changes), (changed) => {
      if (changed.length === 0) throw new TaskError('Nothing changed: the change of game mode was cancelled');
      for (const { uuid, name, session, world } of changed) {
        const isSelf = uuid === call.sender.uuid;
        if (!isSelf && world.level.rules.isOn('sendCommandFeedback')) {
          session.send({ kind: 'message', text: { text: `Your game mode has been updated to ${title}` } });
        }
        call.report(`Set ${isSelf ? 'own' : `${name}'s`} game mode to ${title}`);
      }
    });
  }

  const targets = { type: 'players', optional: true } as const;
  const short = { type: 'choice', choices: [...SHORT_GAME_MODES.keys()] } as const;
  return gameCommand('gamemode', 'op', "Sets players' game mode.", [
    overload('', { mode: { type: 'gameMode' }, targets }, (args, call) => run(args.mode, args.targets, call)),
    overload('', { short, targets }, (args, call) =>
      run(SHORT_GAME_MODES.get(args.short) as GameMode, args.targets, call),
    ),
  ]);
}

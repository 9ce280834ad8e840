import type { Caller, GameMode } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Player } from './player.ts';
import type { PlayerRecords } from './records.ts';
import type { Roster } from './roster.ts';
import { sendToAll } from './session.ts';
import type { Sight } from './sight.ts';

export interface GameModeParts {
  readonly events: Events;
  readonly roster: Roster;
  readonly records: PlayerRecords;
  readonly sight: Sight;
}

/** Whether the player is in that mode afterwards. */
export function setGameMode(
  { events, roster, records, sight }: GameModeParts,
  player: Player,
  newGameMode: GameMode,
  cause?: Caller,
): Eventually<boolean> {
  const oldGameMode = player.gameMode;
  if (newGameMode === oldGameMode) return true;
  const isStillHere = roster.watch(player);
  const outcome = events.raise('playerGameModeChange', {
    cause,
    fields: () => ({ ...player.asActor, oldGameMode, newGameMode }),
    settle: ({ cancelled }) => {
      if (!isStillHere() || player.gameMode !== oldGameMode) return OVERTAKEN;
      if (cancelled) return undefined;
      player.adopt(newGameMode);
      records.note(player);
      // A client reads its own mode from the list too.
      sight.tabList.update(player);
      player.session.send({ kind: 'gameMode', player });
      sight.bodies.review(player);
      sendToAll(player.watchers, { kind: 'posed', player });
      return undefined;
    },
  });
  return andThen(outcome, () => player.gameMode === newGameMode);
}

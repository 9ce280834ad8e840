/** Joining, talking and leaving. */
import { boolean, list, nullable, string } from '../describe/types.ts';
import { findPlayers } from '../entities/query.ts';
import * as handles from '../handles.ts';
import { actor, cancel, field, identity, mod, only, plain, plainMod, player } from './fields.ts';
import { on, type Signals } from './signal.ts';

const ANNOUNCEMENT = 'What everyone is told. Null announces nothing.';

export const staySignals: Signals = {
  playerLogin: on('playerLogin').both('A player has passed the bans and the whitelist, and is not online yet.', {
    ...identity,
    player: only('before', player),
    address: plain('address', string, 'Their IP address.'),
    kickMessage: only('before', plainMod('kickMessage', string, 'What they are shown if it is cancelled.')),
    cancel,
  }),
  playerJoin: on('playerJoin').both(
    'A player joins. Afterwards, `world.getPlayer` finds them if they are still online.',
    {
      ...identity,
      player: only('before', player),
      joinMessage: plainMod('joinMessage', nullable(string), ANNOUNCEMENT),
    },
  ),
  playerSpawn: on(['playerJoin', 'playerRespawn']).after('A player has joined or respawned.', {
    ...actor,
    initialSpawn: field('True as they join.', boolean, (fields) => !('respawnLocation' in fields)),
  }),
  playerLeave: on('playerQuit').both('A player leaves.', {
    ...identity,
    player: only('before', player),
    quitMessage: plainMod('quitMessage', nullable(string), ANNOUNCEMENT),
  }),
  chatSend: on('playerChat').both(
    'A player sends a chat line.',
    {
      ...actor,
      sender: player,
      message: plainMod('message', string, 'As plain text.'),
      format: plainMod('format', string, 'The whole line: `%1$s` is the name, and `%2$s` the message.'),
      targets: mod(
        'Who gets it, at first everyone.',
        list(handles.player),
        ({ recipients }) => {
          const ids = new Set(recipients);
          return findPlayers(undefined).filter(({ uuid }) => ids.has(uuid));
        },
        (players) => ({ recipients: players.map(({ uuid }) => uuid) }),
      ),
      cancel,
    },
    { lacks: 'sendToTargets' },
  ),
  playerCommand: on('playerCommand').both('A player types a command.', {
    ...actor,
    message: plainMod('message', string, 'It starts with the slash.'),
    cancel,
  }),
  playerResourcePackStatus: on('playerResourcePackStatus').after('A client has reported on a resource pack.', {
    ...actor,
    status: plain('status', string, 'Such as `ACCEPTED`, `DECLINED` or `SUCCESSFULLY_LOADED`.'),
    hash: plain('hash', string, "The pack's, or empty."),
  }),
};

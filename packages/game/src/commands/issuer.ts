import type { CommandCall, Log } from '@yeow/catalogue';
import { CONSOLE } from '../permissions/permissions.ts';
import type { Player } from '../players/player.ts';

/** Who typed a command, and how to answer them. */
export type Issuer = Pick<CommandCall, 'sender' | 'reply'>;

export function consoleIssuer(log: Log): Issuer {
  return { sender: { name: CONSOLE, uuid: CONSOLE, isPlayer: false }, reply: (text) => log.info(text) };
}

export function playerIssuer({ name, uuid, session }: Player): Issuer {
  return { sender: { name, uuid, isPlayer: true }, reply: (text) => session.send({ kind: 'message', text: { text } }) };
}

import type { TypedCommand } from '@yeow/catalogue';
import type { ScriptEvents } from '../../chat/script-events.ts';
import { gameCommand, overload } from '../declare.ts';

/** The label, the id and one space. The argument itself comes without the spaces around it. */
const BEFORE_MESSAGE = /^ *[^ ]+ +[^ ]+ ?/;

export function scriptEventCommand(scriptEvents: ScriptEvents): TypedCommand {
  const args = { id: { type: 'key' }, message: { type: 'text', optional: true } } as const;
  return gameCommand('scriptevent', 'op', 'Sends a message to scripts and plugins.', [
    overload('', args, ({ id }, { line, issuer: { player }, cause, origin, report }) => {
      scriptEvents.send(id, line.replace(BEFORE_MESSAGE, ''), { player, cause, origin });
      report(`Sent the script event ${id}`);
    }),
  ]);
}

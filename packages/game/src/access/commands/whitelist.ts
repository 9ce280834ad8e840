import { TaskError, type TypedCall, type TypedCommand } from '@yeow/catalogue';
import { gameCommand, overload } from '../../commands/declare.ts';
import type { Roster } from '../../players/roster.ts';
import type { Lists } from '../lists.ts';
import { type Desk, namesOf } from './desk.ts';

const MAX_NAMES_SHOWN = 1000;

export function whitelistCommand(lists: Lists, roster: Roster, desk: Desk): TypedCommand {
  const { options } = lists;
  const { whitelist } = options;
  const listed = () => namesOf(whitelist.all());
  const others = () => namesOf(roster.online.filter(({ uuid }) => !whitelist.get(uuid)));
  const turn = (state: 'on' | 'off', call: TypedCall): Promise<void> => {
    const isOn = state === 'on';
    if (lists.isWhitelistOn === isOn) throw new TaskError(`Whitelist is already turned ${state}`);
    lists.isWhitelistOn = isOn;
    return desk.commit(call, { write: options.saveWhitelistOn(isOn), report: `Whitelist is now turned ${state}` });
  };

  return gameCommand('whitelist', 'op', 'Keeps the list of who may join.', [
    overload('on', {}, (_, call) => turn('on', call)),
    overload('off', {}, (_, call) => turn('off', call)),
    overload('list', {}, (_, { reply }) => {
      const names = listed();
      const shown = names.slice(0, MAX_NAMES_SHOWN).join(', ') + (names.length > MAX_NAMES_SHOWN ? ', ...' : '');
      reply(shown ? `There are ${names.length} whitelisted player(s): ${shown}` : 'There are no whitelisted players');
    }),
    overload('add', { targets: { type: 'profiles', complete: others } }, ({ targets }, call) =>
      desk.edit(call, {
        targets,
        change: ({ uuid, name }) =>
          whitelist.get(uuid)
            ? 'Player is already whitelisted'
            : { write: whitelist.put({ uuid, name }), report: `Added ${name} to the whitelist` },
      }),
    ),
    overload('remove', { targets: { type: 'profiles', complete: listed } }, ({ targets }, call) =>
      desk.edit(call, {
        targets,
        listed: whitelist.all(),
        change: ({ uuid, name }) =>
          whitelist.get(uuid)
            ? { write: whitelist.remove(uuid), report: `Removed ${name} from the whitelist` }
            : 'Player is not whitelisted',
      }),
    ),
    overload('reload', {}, (_, call) => desk.reload(call, 'the whitelist', () => whitelist.reload())),
  ]);
}

import { boolean, integer, optional, string } from '../describe/types.ts';
import { cancel, field, mod, plain, plainMod, textMod } from './fields.ts';
import { lifecycle, on, type Signals } from './signal.ts';

/** The mod of that name, which the event has no field for until it is set. */
const unset = <T>(fields: object, name: string): T | undefined => Reflect.get(fields, name);

export const serverSignals: Signals = {
  worldLoad: lifecycle('worldLoad', 'after', 'The script has loaded, and `startup` is over. Each load gets it once.'),
  worldInitialize: lifecycle('worldLoad', 'after', 'The name of `worldLoad` in version 1.', {
    lacks: 'propertyRegistry blockComponentRegistry itemComponentRegistry',
  }),
  serverPing: on('serverPing').both("A client's server list asks for the status. Changes last for this one reply.", {
    address: plain('address', string, "The client's IP address."),
    motd: textMod('motd', "The server's description."),
    numPlayers: plainMod('numPlayers', integer, 'How many are shown as online.'),
    maxPlayers: plainMod('maxPlayers', integer, 'How many are shown to fit.'),
    icon: mod(
      "A PNG in base64, to show in place of the server's own.",
      optional(string),
      (fields) => unset<string>(fields, 'icon'),
      (icon) => ({ icon }),
    ),
    cancel,
  }),
  serverCommand: on('serverCommand').both('The console types a command.', {
    command: plain('command', string, 'It has no slash.'),
    sender: plain('sender', string, "The console's name."),
    cancel,
  }),
  permissionCheck: on('permissionCheck').both('Something asks whether a player or the console has a permission.', {
    target: plain('target', string, "A player's UUID, or `CONSOLE`."),
    node: plain('node', string, 'The permission.'),
    default: field('Who has it unless a handler says: `all`, `op` or `none`.', optional(string), ({ permission }) => {
      return permission.default ?? undefined;
    }),
    allowed: mod(
      "A handler's answer, if one has given it.",
      optional(boolean),
      (fields) => unset<boolean>(fields, 'allowed'),
      (allowed) => ({ allowed }),
    ),
  }),
};

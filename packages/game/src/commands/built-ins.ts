import { builtInCommand, type Command, type CommandCall, type Log } from '@yeow/catalogue';
import type { Chat } from '../chat/chat.ts';
import type { Permissions } from '../permissions/permissions.ts';
import { isPlayerName, offlineProfile } from '../players/profile.ts';
import type { Roster } from '../players/roster.ts';

interface Parts {
  readonly permissions: Permissions;
  readonly roster: Roster;
  readonly chat: Chat;
  readonly maxPlayers: number;
  readonly log: Log;
}

export function builtInCommands(parts: Parts): Command[] {
  const { roster, chat, maxPlayers } = parts;
  return [
    builtInCommand('minecraft', 'list', 'all', 'Lists the online players.', ({ reply }) => {
      const names = roster.online.map(({ name }) => name);
      reply(`There are ${names.length} of a max of ${maxPlayers} players online: ${names.join(', ')}`.trimEnd());
    }),
    builtInCommand('minecraft', 'say', 'op', 'Sends a message to everyone.', ({ sender, args, reply }) => {
      if (args.length === 0) reply('Usage: /say <message>');
      else chat.broadcast({ text: `[${sender.isPlayer ? sender.name : 'Server'}] ${args.join(' ')}` });
    }),
    builtInCommand('minecraft', 'op', 'op', 'Makes a player an operator.', (call) => setOp(parts, call, true)),
    builtInCommand('minecraft', 'deop', 'op', 'Makes an operator an ordinary player.', (call) =>
      setOp(parts, call, false),
    ),
  ];
}

function setOp({ roster, permissions, log }: Parts, { sender, args, label, reply }: CommandCall, isOp: boolean): void {
  const [name = ''] = args;
  if (args.length !== 1 || !isPlayerName(name)) {
    reply(`Usage: /${label} <player>`);
    return;
  }
  const profile = roster.named(name) ?? offlineProfile(name);
  if (permissions.isOp(profile.uuid) === isOp) {
    reply(`Nothing changed: ${profile.name} is ${isOp ? 'already' : 'not'} an operator`);
    return;
  }
  const done = `Made ${profile.name} ${isOp ? 'a' : 'no longer a'} server operator`;
  permissions.setOp(profile, isOp).then(
    () => {
      reply(done);
      if (sender.isPlayer) log.info(`[${sender.name}: ${done}]`);
    },
    (error) => {
      const problem = `${done}, but only until the server stops, because saving failed`;
      log.error(`${problem}: ${error instanceof Error ? error.message : error}`);
      if (sender.isPlayer) reply(`${problem}. The server log has the cause.`);
    },
  );
}

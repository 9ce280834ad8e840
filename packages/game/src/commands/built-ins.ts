import { builtInCommand, type Command } from '@yeow/catalogue';
import type { Chat } from '../chat/chat.ts';
import type { Roster } from '../players/roster.ts';

interface Parts {
  readonly roster: Roster;
  readonly chat: Chat;
  readonly maxPlayers: number;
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
  ];
}

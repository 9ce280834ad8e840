import type { Log } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import type { Chat } from '../chat/chat.ts';
import type { Permissions } from '../permissions/permissions.ts';
import type { Roster } from '../players/roster.ts';
import type { GameSettings } from '../settings.ts';
import { builtInCommands } from './built-ins.ts';
import { CommandLists } from './command-lists.ts';
import { Commands } from './commands.ts';
import { Completion } from './completion.ts';
import { CommandRegistry } from './registry.ts';

interface Parts {
  readonly settings: GameSettings;
  readonly permissions: Permissions;
  readonly roster: Roster;
  readonly chat: Chat;
  readonly events: Events;
  readonly log: Log;
}

export interface CommandParts {
  readonly registry: CommandRegistry;
  readonly commands: Commands;
  readonly completion: Completion;
  readonly commandLists: CommandLists;
}

/** Puts the parts of commands together, with the game's own commands registered. */
export function assembleCommands(parts: Parts): CommandParts {
  const { settings, permissions, roster, events, log } = parts;
  const registry = new CommandRegistry(permissions);
  for (const command of builtInCommands({ ...parts, registry, maxPlayers: settings.maxPlayers })) {
    registry.register(command);
  }
  return {
    registry,
    commands: new Commands(registry, permissions, events, log),
    completion: new Completion(registry, permissions, roster, log),
    commandLists: new CommandLists(registry, permissions, roster),
  };
}

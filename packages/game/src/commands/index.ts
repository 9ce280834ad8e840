import type { Log } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import type { Chat } from '../chat/chat.ts';
import type { Materials } from '../materials/materials.ts';
import type { Permissions } from '../permissions/permissions.ts';
import type { Roster } from '../players/roster.ts';
import type { GameSettings } from '../settings.ts';
import { builtInCommands } from './built-ins.ts';
import { CommandLists } from './command-lists.ts';
import { Commands } from './commands.ts';
import { Completion } from './completion.ts';
import { helpCommand } from './help.ts';
import { Interpreter } from './interpreter.ts';
import { consoleIssuer } from './issuer.ts';
import { CommandRegistry } from './registry.ts';

interface Parts {
  readonly settings: GameSettings;
  readonly materials: Materials;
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
  const { settings, materials, permissions, roster, events, log } = parts;
  const registry = new CommandRegistry(permissions);
  const spawn = { x: 0.5, y: -60, z: 0.5, yaw: 0, pitch: 0, world: settings.levelName };
  const worldNames = () => [settings.levelName];
  const interpreter = new Interpreter({ materials, roster, worldNames, random: Math.random }, permissions);
  const theConsole = consoleIssuer(log, () => spawn);
  registry.register(helpCommand(registry, permissions));
  for (const command of builtInCommands({ ...parts, maxPlayers: settings.maxPlayers })) {
    registry.register(command);
  }
  return {
    registry,
    commands: new Commands(registry, interpreter, theConsole, events, log),
    completion: new Completion(registry, interpreter, theConsole, roster, log),
    commandLists: new CommandLists(registry, permissions, roster),
  };
}

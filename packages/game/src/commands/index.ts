import type { Log } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import type { Chat } from '../chat/chat.ts';
import type { ScriptEvents } from '../chat/script-events.ts';
import type { Displays } from '../displays/index.ts';
import type { Drops } from '../drops/index.ts';
import type { Edits } from '../edits/edits.ts';
import type { Subjects } from '../entities/subjects.ts';
import { tagCommand } from '../entities/tag-command.ts';
import { itemCommands } from '../items/commands.ts';
import type { Items } from '../items/index.ts';
import { type Life, lifeCommands } from '../life/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Permissions } from '../permissions/permissions.ts';
import type { GameModeParts } from '../players/game-modes.ts';
import type { Movement } from '../players/movement.ts';
import type { PlayerRecords } from '../players/records.ts';
import type { Roster } from '../players/roster.ts';
import type { Saving } from '../saving/saving.ts';
import type { GameSettings } from '../settings.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { builtInCommands } from './built-ins.ts';
import { CommandLists } from './command-lists.ts';
import { Commands } from './commands.ts';
import { Completion } from './completion.ts';
import { helpCommand } from './help.ts';
import { Interpreter } from './interpreter.ts';
import { consoleIssuer } from './issuer.ts';
import { CommandRegistry } from './registry.ts';
import { fillCommand, setBlockCommand } from './vanilla/blocks.ts';
import { executeCommand } from './vanilla/execute.ts';
import { gameModeCommand } from './vanilla/game-mode.ts';
import {
  difficultyCommand,
  gameRuleCommand,
  setWorldSpawnCommand,
  timeCommand,
  weatherCommand,
} from './vanilla/level.ts';
import { messageCommands } from './vanilla/messages.ts';
import { playSoundCommand } from './vanilla/play-sound.ts';
import { scoreboardCommand } from './vanilla/scoreboard.ts';
import { scriptEventCommand } from './vanilla/script-event.ts';
import { saveAllCommand, worldsCommand } from './vanilla/storage.ts';
import { teleportCommands } from './vanilla/teleport.ts';

interface Parts extends GameModeParts {
  readonly settings: GameSettings;
  readonly materials: Materials;
  readonly permissions: Permissions;
  readonly roster: Roster;
  readonly chat: Chat;
  readonly events: Events;
  readonly log: Log;
  readonly immediacy: Immediacy;
  readonly worlds: Worlds;
  readonly edits: Edits;
  readonly movement: Movement;
  readonly records: PlayerRecords;
  readonly saving: Saving;
  readonly items: Items;
  readonly drops: Drops;
  readonly life: Life;
  readonly displays: Displays;
  readonly scriptEvents: ScriptEvents;
  readonly subjects: Subjects;
  readonly mechanics: readonly Mechanic[];
  random(): number;
}

export interface CommandParts {
  readonly registry: CommandRegistry;
  readonly commands: Commands;
  readonly completion: Completion;
  readonly commandLists: CommandLists;
}

/** Puts the parts of commands together, with the game's own commands registered. */
export function assembleCommands(parts: Parts): CommandParts {
  const { settings, materials, permissions, roster, worlds, subjects, saving, log, random } = parts;
  const registry = new CommandRegistry(permissions);
  const board = parts.displays.boards.main;
  const worldNames = () => worlds.all.map(({ name }) => name);
  const interpreter = new Interpreter({ materials, roster, subjects, board, worldNames, random }, permissions);
  const theConsole = consoleIssuer(log, () => worlds.main.spawn);
  const commands = new Commands(registry, interpreter, theConsole, parts);
  const completion = new Completion(registry, interpreter, theConsole, roster, log);

  const own = [
    helpCommand(registry, permissions),
    ...builtInCommands({ ...parts, maxPlayers: settings.maxPlayers }),
    gameModeCommand(parts),
    ...teleportCommands(parts),
    ...itemCommands(parts),
    ...lifeCommands(parts),
    ...parts.mechanics.flatMap(({ commands }) => commands ?? []),
    ...messageCommands(),
    playSoundCommand(roster),
    scoreboardCommand(parts.displays),
    scriptEventCommand(parts.scriptEvents),
    tagCommand(parts),
    setBlockCommand(parts),
    fillCommand(parts),
    timeCommand(worlds),
    weatherCommand(worlds),
    gameRuleCommand(worlds),
    difficultyCommand(worlds),
    setWorldSpawnCommand(worlds),
    worldsCommand(worlds),
    saveAllCommand(saving, log),
    executeCommand({ registry, commands, completion, worlds }),
  ];
  for (const command of own) registry.register(command);
  return { registry, commands, completion, commandLists: new CommandLists(registry, permissions, roster) };
}

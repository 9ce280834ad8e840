import type { GameHost, Log } from '@yeow/catalogue';
import { Access, type AccessOptions } from './access/index.ts';
import { Events } from './actions/events.ts';
import { Building } from './building/building.ts';
import { Chat } from './chat/chat.ts';
import type { CommandLists } from './commands/command-lists.ts';
import { assembleCommands } from './commands/index.ts';
import { commandTasks } from './commands/tasks.ts';
import { dataTasks } from './data/index.ts';
import { Materials, MINECRAFT_VERSION } from './materials/materials.ts';
import { materialTasks } from './materials/tasks.ts';
import { type Operators, Permissions } from './permissions/permissions.ts';
import { permissionTasks } from './permissions/tasks.ts';
import type { Controls } from './players/controls.ts';
import { Movement } from './players/movement.ts';
import { PlayerControls, type Rules } from './players/player-controls.ts';
import type { Profile } from './players/profile.ts';
import { Roster } from './players/roster.ts';
import type { Session } from './players/session.ts';
import { Sight } from './players/sight.ts';
import { Stays } from './players/stays.ts';
import { playerTasks } from './players/tasks.ts';
import type { GameSettings } from './settings.ts';
import { ServerList, type Status } from './status/server-list.ts';
import { serverTasks } from './status/tasks.ts';
import type { Component } from './text/index.ts';
import { Chunks } from './world/chunks.ts';
import { worldTasks } from './world/tasks.ts';
import { flatLayers, pooledTerrain, type TerrainSource } from './world/terrain.ts';
import { World } from './world/world.ts';

export interface GameOptions {
  readonly settings: GameSettings;
  readonly operators: Operators;
  readonly access?: AccessOptions | undefined;
  readonly log: Log;
  readonly yeowVersion: string;
  tps(): { tps1m: number; tps5m: number; tps15m: number };
  /** By default a flat world, generated off the main thread. */
  readonly terrain?: TerrainSource;
  /** What a player is told, while nobody may join. */
  whyClosed?(): string | undefined;
}

/** Puts the features together. They are handed each other, and none of them knows this class. */
export class Game {
  readonly host: GameHost;
  readonly settings: GameSettings;
  readonly access: Access;
  readonly materials = new Materials();
  readonly #world: World;
  readonly #sight: Sight;
  readonly #stays: Stays;
  readonly #commandLists: CommandLists;
  readonly #serverList: ServerList;
  readonly #rules: Rules;

  constructor(options: GameOptions) {
    const { settings, operators, log, yeowVersion, whyClosed = () => undefined } = options;
    const { materials } = this;
    const terrain = options.terrain ?? pooledTerrain(flatLayers(materials));
    const world = new World(settings.levelName, new Chunks(terrain, log));
    const events = new Events(log);
    const roster = new Roster();
    const sight = new Sight(world, roster, settings.viewDistance);
    const chat = new Chat(roster, events, log);
    const movement = new Movement(world, sight, events);
    const building = new Building(world, materials, roster, events);
    const permissions = new Permissions(operators, events, options.access);
    const parts = { settings, materials, permissions, roster, chat, events, log };
    const { registry, commands, completion, commandLists } = assembleCommands(parts);
    const stays = new Stays({ settings, world, roster, sight, chat, commandLists, events, log, whyClosed });
    const serverList = new ServerList(settings, roster, events, log);

    this.access = new Access({ ...parts, options: options.access, stays, registry });
    this.settings = settings;
    this.#world = world;
    this.#sight = sight;
    this.#stays = stays;
    this.#commandLists = commandLists;
    this.#serverList = serverList;
    this.#rules = { movement, building, chat, commands, completion, materials };
    this.host = {
      minecraftVersion: MINECRAFT_VERSION,
      tasks: {
        ...playerTasks({ roster, stays, movement, permissions, world }),
        ...worldTasks(world, materials, roster),
        ...dataTasks(parts),
        ...materialTasks(materials),
        ...serverTasks({ serverList, chat, materials, yeowVersion, tps: () => options.tps() }),
        ...commandTasks(commands),
        ...permissionTasks(permissions),
      },
      listen: (type, listener) => events.listen(type, listener),
      registerCommand: (command) => registry.register(command),
    };
  }

  /** Loads the chunks around the spawn, which then stay loaded. */
  ready(): Promise<void> {
    return this.#world.loadSpawn();
  }

  /** Begins a tick. */
  step(): void {
    this.#world.step();
  }

  /** Ends a tick: sends clients the block changes, the time, more chunks and their commands. */
  flush(): void {
    this.#sight.flush();
    this.#rules.movement.flush();
    this.#commandLists.flush();
  }

  /** Runs a line typed at the console, with or without its slash. */
  runConsole(line: string): void {
    this.#rules.commands.runConsole(line);
  }

  /** What the last word of a line that is being typed at the console could be. */
  async completeConsole(text: string): Promise<readonly string[]> {
    return this.#rules.completion.forConsole(text);
  }

  /** What the server list shows to the asker at this IP address. Undefined if it is to get no answer. */
  status(address: string): Status | undefined | Promise<Status | undefined> {
    return this.#serverList.status(address);
  }

  /** Why `join` would turn this player away just now, if it would. */
  refusalFor(profile: Profile): Component | undefined {
    return this.#stays.refusalFor(profile);
  }

  /** Brings a player in, after the quit of any earlier login of theirs, or closes the session with a refusal. */
  join(profile: Profile, session: Session): Controls {
    return new PlayerControls(this.#stays.begin(profile, session), this.#rules);
  }

  /** Disconnects everyone, waits for their quit events, and stops generating terrain. */
  async close(): Promise<void> {
    await this.#stays.close();
    await this.#world.chunks.close();
  }
}

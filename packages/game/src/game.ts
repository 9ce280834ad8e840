import type { GameHost, Log } from '@yeow/catalogue';
import type { Storage } from '@yeow/storage';
import { Access, type AccessOptions } from './access/index.ts';
import { Events } from './actions/events.ts';
import { Immediacy } from './actions/immediacy.ts';
import { Building } from './building/index.ts';
import { protection } from './building/protection.ts';
import { Chat } from './chat/chat.ts';
import { ScriptEvents } from './chat/script-events.ts';
import { assembleCommands } from './commands/index.ts';
import { BlockContainers } from './containers/index.ts';
import { Displays } from './displays/index.ts';
import { Drops } from './drops/index.ts';
import { Edits } from './edits/edits.ts';
import { Windows } from './inventories/index.ts';
import { Items } from './items/index.ts';
import { Life } from './life/index.ts';
import { Lighting } from './light/index.ts';
import { MINECRAFT_VERSION, sharedMaterials } from './materials/materials.ts';
import { type Operators, Permissions } from './permissions/permissions.ts';
import type { Controls } from './players/controls.ts';
import { Hiding } from './players/hiding.ts';
import { Movement } from './players/movement.ts';
import { OperatorLevels } from './players/operator-levels.ts';
import { controlsOf } from './players/player-controls.ts';
import type { Profile } from './players/profile.ts';
import { PlayerRecords } from './players/records.ts';
import { Roster } from './players/roster.ts';
import type { Session } from './players/session.ts';
import { Sight } from './players/sight.ts';
import { Stances } from './players/stances.ts';
import { Stays } from './players/stays.ts';
import { Wardrobe } from './players/wardrobe.ts';
import { Ledger } from './saving/ledger.ts';
import { storageInMemory } from './saving/open-storage.ts';
import { SaveTrouble } from './saving/save-trouble.ts';
import { Saving } from './saving/saving.ts';
import type { GameSettings } from './settings.ts';
import { Signs } from './signs/index.ts';
import { ServerList, type Status } from './status/server-list.ts';
import { gameTasks } from './tasks.ts';
import { type TerrainSource, Terrains } from './terrain/index.ts';
import type { Component } from './text/index.ts';
import { entityIds } from './world/entity-ids.ts';
import { WorldLifecycle } from './worlds/lifecycle.ts';
import { Worlds } from './worlds/worlds.ts';

export interface GameOptions {
  readonly settings: GameSettings;
  readonly operators: Operators;
  readonly access?: AccessOptions | undefined;
  /** Whoever opened it closes it, after the game. By default all is kept in memory. */
  readonly storage?: Storage | undefined;
  readonly log: Log;
  readonly yeowVersion: string;
  tps(): { tps1m: number; tps5m: number; tps15m: number };
  /** Takes the place of every world's own terrain. */
  readonly terrain?: TerrainSource;
  /** What a player is told, while nobody may join. */
  whyClosed?(): string | undefined;
  /** There may be work for `useSpareTime`. It must not be called before this returns. */
  wake?(): void;
  /** In milliseconds, from any start. */
  now?(): number;
  /** From 0 up to 1. */
  random?(): number;
}

/** What one call of `useSpareTime` spends on chunks: 8 flat ones, or one or two that are built up. */
const SPARE_CHUNK_BUDGET = 16;

/** Makes the features. They are handed each other, and none of them knows the whole. */
function assemble(options: GameOptions) {
  const { settings, log, terrain, yeowVersion, tps, storage = storageInMemory() } = options;
  const { whyClosed = () => undefined, wake = () => {}, now = () => performance.now(), random = Math.random } = options;
  const materials = sharedMaterials();
  const immediacy = new Immediacy();
  const events = new Events(log, immediacy);
  const roster = new Roster();
  const worlds = new Worlds();
  const edits = new Edits(immediacy);
  const terrains = new Terrains(materials);
  const trouble = new SaveTrouble(log, now);
  const permissions = new Permissions(options.operators, events, options.access);
  const { database } = storage;
  const items = new Items(materials, log);
  const mayBuild = protection(worlds, permissions, settings.spawnProtection ?? 0);
  const given = { settings, log, database, now, random, immediacy, nextEntityId: entityIds() };
  const state = { ...given, materials, items, events, roster, worlds, edits, terrains, trouble, permissions, mayBuild };
  const ledger = new Ledger(state);
  const basics = { ...state, ledger, records: new PlayerRecords({ ...state, ledger }) };

  const sight = new Sight(worlds, roster, settings.viewDistance, wake);
  const chat = new Chat(roster, events, log);
  const movement = new Movement({ ...basics, sight });
  const displays = new Displays(basics);
  const drops = new Drops(basics);
  const containers = new BlockContainers(basics);
  const held = { ...basics, sight, rations: sight.rations, chat, movement, displays, drops, containers };
  const play = { ...held, windows: new Windows(held) };
  const body = { stances: new Stances(play), wardrobe: new Wardrobe(play), hiding: new Hiding(play) };
  const living = { ...play, ...body, life: new Life(play), signs: new Signs(play) };
  const building = new Building(living);
  const lifecycle = new WorldLifecycle({
    ...basics,
    storage,
    terrain,
    lighting: new Lighting(materials),
    chunkArrived: wake,
    evacuate: (world) => movement.evacuate(world),
    furnish: (world) => ledger.replay(world).then(() => drops.load(world)),
  });
  const saving = new Saving({ ...play, lifecycle, access: options.access }, settings.autosaveSeconds ?? 30);
  const rules = { ...living, building, lifecycle, saving, scriptEvents: new ScriptEvents(events, worlds) };

  const commandParts = assembleCommands(rules);
  const stays = new Stays({ ...rules, ...commandParts, whyClosed, attendants: [play.windows, displays, body.hiding] });
  const access = new Access({ ...rules, ...commandParts, stays, options: options.access });
  const serverList = new ServerList(settings, roster, events, log);
  const operatorLevels = new OperatorLevels(roster, permissions);
  return { ...rules, ...commandParts, stays, access, serverList, operatorLevels, storage, terrain, yeowVersion, tps };
}

export type Features = ReturnType<typeof assemble>;

export class Game {
  readonly host: GameHost;
  readonly settings: GameSettings;
  readonly access: Access;
  readonly materials = sharedMaterials();
  readonly #features: Features;
  readonly #ownsStorage: boolean;
  #closing: Promise<void> | undefined;

  constructor(options: GameOptions) {
    const features = assemble(options);
    this.#features = features;
    this.#ownsStorage = !options.storage;
    this.settings = options.settings;
    this.access = features.access;
    this.host = {
      minecraftVersion: MINECRAFT_VERSION,
      tasks: gameTasks(features),
      atOnce: (work) => features.immediacy.atOnce(work),
      listen: (type, listener, listenOptions) => features.events.listen(type, listener, listenOptions),
      registerCommand: (command) => features.registry.register(command),
    };
  }

  /** Loads the worlds, with the chunks around their spawns. Rejects with a `StorageError` if one is refused. */
  async ready(): Promise<void> {
    await this.#features.lifecycle.start();
    await this.#features.displays.load();
  }

  /** Begins a tick. */
  step(): void {
    const { worlds, edits, drops, saving } = this.#features;
    for (const world of worlds.all) world.step();
    edits.step();
    drops.step();
    saving.step();
  }

  /** Ends a tick: sends clients what has changed and more chunks, and saves the items that have moved. */
  flush(): void {
    const { sight, movement, drops, windows, displays, commandLists, operatorLevels, ledger } = this.#features;
    this.#features.hiding.flush();
    sight.flush();
    movement.flush();
    drops.flush();
    windows.flush();
    displays.flush();
    commandLists.flush();
    operatorLevels.flush();
    ledger.flush();
  }

  /** Between ticks, does a millisecond or two of what the next flushes would do. False if there is no more. */
  useSpareTime(): boolean {
    const hasMore = this.#features.sight.stream(SPARE_CHUNK_BUDGET);
    this.#features.movement.flush();
    return hasMore;
  }

  /** Runs a line typed at the console, with or without its slash. */
  runConsole(line: string): void {
    this.#features.commands.runConsole(line);
  }

  /** What the last word of a line that is being typed at the console could be. */
  async completeConsole(text: string): Promise<readonly string[]> {
    return this.#features.completion.forConsole(text);
  }

  /** What the server list shows to the asker at this IP address. Undefined if it is to get no answer. */
  status(address: string): Status | undefined | Promise<Status | undefined> {
    return this.#features.serverList.status(address);
  }

  /** Why `join` would turn this player away just now, if it would. */
  refusalFor(profile: Profile): Component | undefined {
    return this.#features.stays.refusalFor(profile);
  }

  /** Brings a player in, after the quit of any earlier login of theirs, or closes the session with a refusal. */
  join(profile: Profile, session: Session): Controls {
    return controlsOf(this.#features.stays.begin(profile, session), this.#features);
  }

  /**
   * Disconnects everyone, waits for their quit events, and saves. Edits under way need ticks to finish. Rejects with
   * a `StorageError` if saving keeps failing.
   */
  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    const { stays, saving, lifecycle, terrains, terrain, storage } = this.#features;
    await using rest = new AsyncDisposableStack();
    if (this.#ownsStorage) rest.use(storage);
    rest.defer(() => terrain?.close());
    rest.defer(() => terrains.close());
    rest.defer(() => lifecycle.close());
    await stays.close();
    await saving.close();
  }
}

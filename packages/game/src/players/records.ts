import type { Log } from '@yeow/catalogue';
import type { Database, InheritedPlayer, PlayerRecord, PlayerState, SavedStack } from '@yeow/storage';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { packCondition, unpackCondition } from '../entities/condition.ts';
import type { Items } from '../items/index.ts';
import type { Holder, Ledger } from '../saving/ledger.ts';
import type { GameSettings } from '../settings.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { pack, unpack } from './belongings.ts';
import type { Player } from './player.ts';

interface Parts {
  readonly settings: GameSettings;
  readonly database: Database;
  readonly worlds: Worlds;
  readonly items: Items;
  readonly ledger: Ledger;
  readonly log: Log;
  date(): number;
}

/** What is known of a player who is about to enter. */
export type Past = Partial<InheritedPlayer>;

/** Keeps players' state from one stay to the next. */
export class PlayerRecords {
  readonly #parts: Parts;
  readonly #holders = new WeakMap<Player, Holder>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Yeow's own record, or else what vanilla or Paper left. */
  read({ uuid }: Player): Eventually<Past> {
    const { database, worlds } = this.#parts;
    return andThen(database.readPlayer(uuid), (record): Eventually<Past> => {
      return record ? { state: record.state } : andThen(worlds.main.folder.inheritedPlayer(uuid), (past) => past ?? {});
    });
  }

  /** Puts the player as they were. The record is written at once, so that plugins can store data with it. */
  restore(player: Player, { state, pdc }: Past): void {
    const { settings, worlds, items, ledger, database, log } = this.#parts;
    const world = state && worlds.find(state.location.world);
    if (state && !world)
      log.warn(`${player.name} was in ${state.location.world}, which is not loaded, and goes to the spawn.`);
    player.world = world ?? worlds.main;
    player.location = state && world ? { ...state.location, world: world.name } : worlds.main.spawn;
    player.firstSeenMs = state?.firstSeenMs ?? this.#parts.date();
    if (state) restoreBody(player, state, settings.forcesGameMode ?? false);
    const setAside = state ? unpack(state, player.inventory, items) : [];
    for (const { count, type } of setAside) {
      log.warn(
        `${player.name} has ${count} of ${type}, which is set aside in their record: it is unknown, or has no room.`,
      );
    }
    const holder: Holder = { record: ({ players }) => players.push(this.#recordOf(player, setAside)) };
    this.#holders.set(player, holder);
    const { inventory } = player;
    for (const container of [inventory, inventory.cursor, inventory.grid, inventory.enderChest]) {
      container.onChange = () => ledger.note(holder);
    }
    database.writePlayer(this.#recordOf(player, setAside), pdc).catch((error: Error) => {
      log.error(`${player.name} could not be saved: ${error.message}`);
    });
  }

  /** Has the player saved with the ledger's next cut. */
  note(player: Player): void {
    const holder = this.#holders.get(player);
    if (holder) this.#parts.ledger.note(holder);
  }

  /** Does not wait: the database keeps the order, retries, and reports its own trouble. */
  save(player: Player): void {
    this.note(player);
    this.#parts.ledger.cut();
  }

  #recordOf(player: Player, setAside: readonly SavedStack[]): PlayerRecord {
    const { uuid, name, location, lastingLocation, gameMode, isFlying, inventory, firstSeenMs } = player;
    const { vitals, exhaustion, experience, abilities, respawnPoint, labels } = player;
    const condition = packCondition(player.condition);
    const { heldSlot } = inventory;
    const state = {
      location: lastingLocation ?? location,
      gameMode,
      isFlying,
      heldSlot,
      ...pack(inventory, this.#parts.items),
      setAside,
      vitals,
      ...(exhaustion > 0 && { exhaustion }),
      ...(condition && { condition }),
      experience,
      abilities,
      respawnPoint,
      firstSeenMs,
      ...(labels.tags.size > 0 && { tags: [...labels.tags] }),
    };
    return { uuid, name, lastSeenMs: this.#parts.date(), state };
  }
}

function restoreBody(player: Player, state: PlayerState, forcesGameMode: boolean): void {
  const gameMode = forcesGameMode ? player.gameMode : state.gameMode;
  player.adopt(gameMode);
  // Allowed flight ends with the game mode that it was given in.
  const keepsFlight = gameMode === state.gameMode && gameMode !== 'spectator';
  const saved = state.abilities ?? player.abilities;
  player.abilities = keepsFlight ? saved : { ...saved, mayFly: player.mayFly };
  player.isFlying = gameMode === 'spectator' || (player.mayFly && state.isFlying);
  player.inventory.heldSlot = state.heldSlot;
  player.vitals = state.vitals ?? player.vitals;
  player.exhaustion = state.exhaustion ?? 0;
  unpackCondition(state.condition, player.condition);
  player.experience = state.experience ?? player.experience;
  player.respawnPoint = state.respawnPoint;
  player.labels = { ...player.labels, tags: new Set(state.tags) };
}

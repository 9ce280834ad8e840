import type { Log } from '@yeow/catalogue';
import type { Database, InheritedPlayer, PlayerState } from '@yeow/storage';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Materials } from '../materials/materials.ts';
import type { GameSettings } from '../settings.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Player } from './player.ts';

interface Parts {
  readonly settings: GameSettings;
  readonly database: Database;
  readonly worlds: Worlds;
  readonly materials: Materials;
  readonly log: Log;
}

/** What is known of a player who is about to enter. */
export type Past = Partial<InheritedPlayer>;

/** Keeps players' state from one stay to the next. */
export class PlayerRecords {
  readonly #parts: Parts;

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
    const { settings, worlds, materials, log } = this.#parts;
    const world = state && worlds.find(state.location.world);
    if (state && !world)
      log.warn(`${player.name} was in ${state.location.world}, which is not loaded, and goes to the spawn.`);
    player.world = world ?? worlds.main;
    player.location = state && world ? { ...state.location, world: world.name } : worlds.main.spawn;
    player.firstSeenMs = state?.firstSeenMs ?? Date.now();
    if (state) {
      if (!settings.forcesGameMode) player.gameMode = state.gameMode;
      player.isFlying = player.gameMode === 'spectator' || (player.mayFly && state.isFlying);
      player.inventory.heldSlot = state.heldSlot;
    }
    for (const { slot, type: key, count, components } of state?.inventory ?? []) {
      const type = materials.find(key)?.item;
      if (type) player.inventory.slots[slot] = { type, count, components };
      else log.warn(`${player.name} had ${count} of ${key}, which this version of Minecraft lacks.`);
    }
    this.save(player, pdc);
  }

  /** Does not wait: the database keeps the order, retries, and reports its own trouble. */
  save(player: Player, pdc?: InheritedPlayer['pdc']): void {
    const { uuid, name } = player;
    const record = { uuid, name, lastSeenMs: Date.now(), state: stateOf(player) };
    this.#parts.database.writePlayer(record, pdc).catch((error: Error) => {
      this.#parts.log.error(`${name} could not be saved: ${error.message}`);
    });
  }
}

function stateOf({ location, lastingLocation, gameMode, isFlying, inventory, firstSeenMs }: Player): PlayerState {
  const stacks = inventory.slots.flatMap((stack, slot) =>
    stack ? [{ slot, type: stack.type.key, count: stack.count, components: stack.components }] : [],
  );
  const { heldSlot } = inventory;
  return { location: lastingLocation ?? location, gameMode, isFlying, heldSlot, inventory: stacks, firstSeenMs };
}

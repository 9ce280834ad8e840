import type { Caller, Log } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { logFailure } from '../actions/failure.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import type { Chat } from '../chat/chat.ts';
import type { Drops } from '../drops/index.ts';
import type { Windows } from '../inventories/index.ts';
import type { Player } from '../players/player.ts';
import type { PlayerRecords } from '../players/records.ts';
import type { Roster } from '../players/roster.ts';
import type { Sight } from '../players/sight.ts';
import { type Component, parseMessage, toPlain } from '../text/index.ts';
import { NO_EXPERIENCE } from './experience.ts';
import type { Levels } from './levels.ts';
import type { Respawns } from './respawns.ts';

/** By damage type: the key of the message, and its English after the name. */
const MESSAGES = {
  generic: { key: 'death.attack.generic', english: 'died' },
  generic_kill: { key: 'death.attack.genericKill', english: 'was killed' },
};

export type DeathType = keyof typeof MESSAGES;

export interface DeathParts {
  readonly events: Events;
  readonly roster: Roster;
  readonly records: PlayerRecords;
  readonly sight: Sight;
  readonly chat: Chat;
  readonly windows: Windows;
  readonly drops: Drops;
  readonly log: Log;
  readonly immediacy: Immediacy;
}

type Parts = DeathParts & { readonly levels: Levels; readonly respawns: Respawns };

/** A player has one death at a time. Until its verdict they are as alive as before. */
export class Deaths {
  readonly #parts: Parts;
  readonly #parked = new WeakMap<Player, { thenRespawns: boolean; isSettled: boolean }>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /**
   * False if the death was cancelled or overtaken, or the player is dead or dying already. A caller who cannot wait
   * overtakes a parked death, which might yet be cancelled.
   */
  kill(player: Player, type: DeathType, cause?: Caller): Eventually<boolean> {
    const parked = this.#parked.get(player);
    if (player.isDead || (parked && (parked.isSettled || !this.#parts.immediacy.isOn))) return false;
    const death = { thenRespawns: parked?.thenRespawns ?? false, isSettled: false };
    this.#parked.set(player, death);
    const { name } = player;
    const { key, english } = MESSAGES[type];
    const keepInventory = player.world.level.rules.isOn('keepInventory') || player.gameMode === 'spectator';
    const isStillHere = this.#parts.roster.watch(player);

    const outcome = this.#parts.events.raise('playerDeath', {
      cause,
      fields: () => ({
        ...player.asActor,
        deathMessage: { key, args: [name], text: `${name} ${english}` },
        deathType: `minecraft:${type}`,
        keepInventory,
      }),
      settle: ({ cancelled, mods }) => {
        if (this.#parked.get(player) !== death) return OVERTAKEN;
        death.isSettled = true;
        // Only afterwards, so that a listener of what the death sets off cannot start a second one.
        using _ = { [Symbol.dispose]: () => this.callOff(player) };
        if (!isStillHere()) return OVERTAKEN;
        if (cancelled) return undefined;
        const usual = { translate: key, fallback: `%s ${english}`, with: [{ text: name }] };
        const message = mods.deathMessage === undefined ? usual : parseMessage(mods.deathMessage);
        this.#die(player, message, mods.keepInventory ?? keepInventory, cause);
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled }) => {
      if (!cancelled && death.thenRespawns) this.#respawnUnawaited(player);
      return !cancelled;
    });
  }

  /** Overtakes the player's parked death, if they have one. */
  callOff(player: Player): void {
    this.#parked.delete(player);
  }

  /** Has a respawn follow the player's parked death. False if they have none. */
  bookRespawn(player: Player): boolean {
    const death = this.#parked.get(player);
    if (death) death.thenRespawns = true;
    return death !== undefined;
  }

  #die(player: Player, message: Component, keepsInventory: boolean, cause: Caller | undefined): void {
    const { windows, drops, sight, chat, records, levels } = this.#parts;
    const { inventory, world, session } = player;
    windows.close(player, cause);
    if (!keepsInventory) drops.scatter(world, player.location, inventory.takeAll());
    player.vitals = { ...player.vitals, health: 0 };
    player.deaths++;
    player.halt();
    records.note(player);

    const isTold = world.level.rules.isOn('showDeathMessages') && toPlain(message) !== '';
    session.send({ kind: 'died', player, message: isTold ? message : { text: '' } });
    session.send({ kind: 'vitals', player });
    sight.bodies.fell(player);
    if (isTold) chat.broadcast(message);
    // Last, since a listener may act at once.
    if (!keepsInventory) levels.set(player, NO_EXPERIENCE, cause);
  }

  /** Whoever caused the death does not wait for it: it may be the one that `playerRespawn` waits for. */
  #respawnUnawaited(player: Player): void {
    const { respawns, log } = this.#parts;
    const respawning = respawns.respawn(player);
    if (respawning instanceof Promise) respawning.catch((error) => logFailure(log, `Respawning ${player.name}`, error));
  }
}

import { type Caller, type Location, type Log, TaskError } from '@yeow/catalogue';
import type { RespawnPoint } from '@yeow/storage';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import type { Materials } from '../materials/materials.ts';
import type { Movement } from '../players/movement.ts';
import type { Player } from '../players/player.ts';
import type { PlayerRecords } from '../players/records.ts';
import { UNLOADED_CHUNK } from '../world/chunks.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { spotByBed } from './beds.ts';
import { FRESH_VITALS } from './vitals.ts';

export interface RespawnParts {
  readonly materials: Materials;
  readonly worlds: Worlds;
  readonly events: Events;
  readonly movement: Movement;
  readonly records: PlayerRecords;
  readonly log: Log;
  readonly immediacy: Immediacy;
}

/** `unknown` where the point's world is not loaded or its chunk cannot be read, which may pass. */
type Spot = Location | 'lost' | 'unknown';

/** Respawn points, and the way back from death. */
export class Respawns {
  readonly #parts: RespawnParts;
  readonly #underWay = new WeakSet<Player>();

  constructor(parts: RespawnParts) {
    this.#parts = parts;
  }

  setPoint(player: Player, point: RespawnPoint | undefined): void {
    player.respawnPoint = point;
    this.#parts.records.note(player);
  }

  /** Where the player's respawn point would put them, if it is of use. */
  locate({ respawnPoint }: Player): Eventually<Location | undefined> {
    return andThen(this.#spotAt(respawnPoint), (spot) => (typeof spot === 'string' ? undefined : spot));
  }

  /** False if the player is not dead, is respawning already, or leaves first. */
  respawn(player: Player, cause?: Caller): Eventually<boolean> {
    if (!player.isOnline || !player.isDead || this.#underWay.has(player)) return false;
    this.#underWay.add(player);
    const { worlds, events, movement, records, immediacy } = this.#parts;
    const point = player.respawnPoint;
    // Whoever asks, the player is owed their bed, so its chunk is waited for.
    const found = immediacy.aside(() => this.#spotAt(point));
    return andThen(found, (spot) => {
      if (!player.isOnline) return false;
      const respawnLocation = typeof spot === 'string' ? worlds.main.spawn : spot;
      // Before the event, so that the food that a handler sets stays.
      player.vitals = { ...FRESH_VITALS, health: 0 };
      const outcome = events.raise('playerRespawn', {
        cause,
        fields: () => ({ ...player.asActor, respawnLocation }),
        settle: ({ mods }) => {
          this.#underWay.delete(player);
          if (!player.isOnline) return OVERTAKEN;
          player.vitals = { ...player.vitals, health: FRESH_VITALS.health };
          movement.respawn(player, respawnLocation, mods.respawnLocation);
          if (spot === 'lost' && player.respawnPoint === point) {
            player.respawnPoint = undefined;
            player.session.send({ kind: 'respawnPointLost' });
          }
          records.note(player);
          return undefined;
        },
      });
      return andThen(outcome, ({ cancelled }) => !cancelled);
    });
  }

  /** Fails only for a caller who cannot wait, or a damaged chunk would keep a player dead. */
  #spotAt(point: RespawnPoint | undefined): Eventually<Spot> {
    const { worlds, materials, log } = this.#parts;
    const world = point && worlds.find(point.location.world);
    if (!world) return 'unknown';
    const location = { ...point.location, world: world.name };
    if (point.isForced) return location;

    const giveUp = (error: unknown): Spot => {
      log.warn(`The bed at ${location.x}, ${location.y}, ${location.z} in ${world.name} cannot be read: ${error}`);
      return 'unknown';
    };
    try {
      const spot = andThen(spotByBed(world, location, materials), (found): Spot => {
        return world.isOpen ? (found ?? 'lost') : 'unknown';
      });
      return spot instanceof Promise ? spot.catch(giveUp) : spot;
    } catch (error) {
      if (error instanceof TaskError && error.type === UNLOADED_CHUNK) throw error;
      return giveUp(error);
    }
  }
}

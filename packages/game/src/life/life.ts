import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { Player } from '../players/player.ts';
import type { PlayerRecords } from '../players/records.ts';
import type { Component } from '../text/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import { type DeathParts, Deaths } from './deaths.ts';
import { type LevelParts, Levels } from './levels.ts';
import { type RespawnParts, Respawns } from './respawns.ts';
import { FRESH_VITALS, type Vitals } from './vitals.ts';

const POINT_SET: Component = { translate: 'block.minecraft.set_spawn', fallback: 'Respawn point set' };
const NO_BEDS_HERE: Component = { text: 'A bed sets no respawn point in this dimension' };

/** Health, food, experience, death and respawn. */
export class Life {
  readonly levels: Levels;
  readonly respawns: Respawns;
  readonly deaths: Deaths;
  readonly #records: PlayerRecords;

  constructor(parts: LevelParts & RespawnParts & DeathParts) {
    this.levels = new Levels(parts);
    this.respawns = new Respawns(parts);
    this.deaths = new Deaths({ ...parts, levels: this.levels, respawns: this.respawns });
    this.#records = parts.records;
  }

  /** False if nothing came of it. Only a respawn brings back the dead. */
  setHealth(player: Player, health: number, cause?: Caller): Eventually<boolean> {
    // A client keeps health in single precision, and dies of what is 0 there.
    if (Math.fround(health) === 0) return this.deaths.kill(player, 'generic', cause);
    if (player.isDead) return false;
    this.deaths.callOff(player);
    this.#change(player, { health });
    return true;
  }

  setFood(player: Player, food: number): void {
    this.#change(player, { food: Math.max(0, Math.min(food, FRESH_VITALS.food)) });
  }

  /** A handler of `playerDeath` cannot wait for the death that waits for it, so it is answered at once. */
  forceRespawn(player: Player, cause: Caller): Eventually<boolean> {
    return this.deaths.bookRespawn(player) || this.respawns.respawn(player, cause);
  }

  /** Makes the bed that a player has clicked their respawn point. */
  useBed(player: Player, { x, y, z }: BlockPosition): void {
    const { world, session, respawnPoint: old } = player;
    if (world.level.environment !== 'NORMAL') {
      session.send({ kind: 'message', text: NO_BEDS_HERE });
      return;
    }
    const bed = { world: world.name, x, y, z };
    if (old && isDeepStrictEqual(old, { location: { ...old.location, ...bed }, isForced: false })) return;
    this.respawns.setPoint(player, { location: { ...bed, yaw: player.location.yaw, pitch: 0 }, isForced: false });
    session.send({ kind: 'message', text: POINT_SET });
  }

  #change(player: Player, changes: Partial<Vitals>): void {
    player.vitals = { ...player.vitals, ...changes };
    player.session.send({ kind: 'vitals', player });
    this.#records.note(player);
  }
}

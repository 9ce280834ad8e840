import { isDeepStrictEqual } from 'node:util';
import { type Caller, TaskError } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { Living } from '../entities/index.ts';
import type { Figures } from '../figures/index.ts';
import type { Player } from '../players/player.ts';
import type { PlayerRecords } from '../players/records.ts';
import type { Component } from '../text/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import { type DeathParts, Deaths } from './deaths.ts';
import { type LevelParts, Levels } from './levels.ts';
import { type RespawnParts, Respawns } from './respawns.ts';
import { Turns } from './turns.ts';
import { FRESH_VITALS, type Vitals } from './vitals.ts';
import { Wounds } from './wounds.ts';

const POINT_SET: Component = { translate: 'block.minecraft.set_spawn', fallback: 'Respawn point set' };
const NO_BEDS_HERE: Component = { text: 'A bed sets no respawn point in this dimension' };

/** Health, food, experience, death and respawn. */
export class Life {
  readonly levels: Levels;
  readonly respawns: Respawns;
  readonly deaths: Deaths;
  readonly turns = new Turns();
  readonly wounds = new Wounds();
  readonly #records: PlayerRecords;
  readonly #figures: Figures;

  constructor(parts: LevelParts & RespawnParts & DeathParts) {
    this.levels = new Levels(parts);
    this.respawns = new Respawns(parts);
    const { levels, respawns, turns, wounds } = this;
    this.deaths = new Deaths({ ...parts, levels, respawns, turns, wounds });
    this.#figures = parts.figures;
    this.#records = parts.records;
  }

  step(): void {
    this.wounds.step();
    this.deaths.step();
  }

  /** False if nothing came of it. Only a respawn brings back the dead. */
  setHealth(entity: Living, health: number, caller?: Caller): Eventually<boolean> {
    if (health > entity.maxHealth) throw new TaskError(`value must be from 0 to ${entity.maxHealth}, not ${health}`);
    // A client keeps health in single precision, and dies of what is 0 there.
    if (Math.fround(health) === 0) return this.deaths.kill(entity, { type: 'generic', caller });
    if (entity.isDead) return false;
    this.deaths.callOff(entity);
    this.putHealth(entity, health);
    return true;
  }

  /** Above 0, for one that is alive. It raises no event, and overtakes none. */
  putHealth(entity: Living, health: number): void {
    if (entity.kind === 'player') this.#change(entity, { health });
    else {
      entity.health = health;
      this.#figures.restyle(entity);
    }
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

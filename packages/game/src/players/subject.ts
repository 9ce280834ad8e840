import { type Caller, type LocationPatch, TaskError } from '@yeow/catalogue';
import type { Box, Labels, Subject } from '../entities/index.ts';
import type { Point } from '../world/dimensions.ts';
import type { Movement } from './movement.ts';
import type { Player } from './player.ts';
import type { PlayerRecords } from './records.ts';

export const PLAYER_ENTITY = 'minecraft:player';

export interface PlayerSubjectParts {
  readonly movement: Movement;
  readonly records: PlayerRecords;
}

export class PlayerSubject implements Subject {
  readonly type = PLAYER_ENTITY;
  readonly uuid;
  readonly name;
  readonly location;
  readonly isOnGround;
  readonly isDead;
  readonly gameMode;
  readonly level;
  readonly entity: Player;
  readonly #parts: PlayerSubjectParts;

  constructor(player: Player, parts: PlayerSubjectParts) {
    this.uuid = player.uuid;
    this.name = player.name;
    this.location = player.location;
    this.isOnGround = player.isOnGround;
    this.isDead = player.isDead;
    this.gameMode = player.gameMode;
    this.level = player.experience.level;
    this.entity = player;
    this.#parts = parts;
  }

  get box(): Box {
    return this.entity.box;
  }

  get velocity(): Point {
    return this.#parts.movement.velocityOf(this.entity);
  }

  set velocity(velocity: Point) {
    this.#parts.movement.push(this.entity, velocity);
  }

  get labels(): Labels {
    return this.entity.labels;
  }

  set labels(labels: Labels) {
    const hasOtherTags = labels.tags !== this.entity.labels.tags;
    this.entity.labels = labels;
    if (hasOtherTags) this.#parts.records.note(this.entity);
  }

  teleport(target: LocationPatch, caller: Caller) {
    return this.#parts.movement.teleport(this.entity, target, 'PLUGIN', caller);
  }

  remove(): void {
    throw new TaskError('A player cannot be removed. Kick them instead', 'UnsupportedOperationException');
  }
}

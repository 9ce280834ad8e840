import { type Caller, type LocationPatch, TaskError } from '@yeow/catalogue';
import type { Box, Labels, Subject } from '../entities/index.ts';
import type { Point } from '../world/dimensions.ts';
import type { Movement } from './movement.ts';
import type { Player } from './player.ts';
import type { PlayerRecords } from './records.ts';

export const PLAYER_ENTITY = 'minecraft:player';

const HALF_WIDTH = 0.3;
const HEIGHTS = { standing: 1.8, sneaking: 1.5 };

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
  readonly #player: Player;
  readonly #parts: PlayerSubjectParts;

  constructor(player: Player, parts: PlayerSubjectParts) {
    this.uuid = player.uuid;
    this.name = player.name;
    this.location = player.location;
    this.isOnGround = player.isOnGround;
    this.isDead = player.isDead;
    this.gameMode = player.gameMode;
    this.level = player.experience.level;
    this.#player = player;
    this.#parts = parts;
  }

  get box(): Box {
    const { x, y, z } = this.location;
    const height = this.#player.isSneaking && !this.#player.isFlying ? HEIGHTS.sneaking : HEIGHTS.standing;
    return [x - HALF_WIDTH, y, z - HALF_WIDTH, x + HALF_WIDTH, y + height, z + HALF_WIDTH];
  }

  get velocity(): Point {
    return this.#parts.movement.velocityOf(this.#player);
  }

  set velocity(velocity: Point) {
    this.#parts.movement.push(this.#player, velocity);
  }

  get labels(): Labels {
    return this.#player.labels;
  }

  set labels(labels: Labels) {
    const hasOtherTags = labels.tags !== this.#player.labels.tags;
    this.#player.labels = labels;
    if (hasOtherTags) this.#parts.records.note(this.#player);
  }

  teleport(target: LocationPatch, caller: Caller) {
    return this.#parts.movement.teleport(this.#player, target, 'PLUGIN', caller);
  }

  remove(): void {
    throw new TaskError('A player cannot be removed. Kick them instead', 'UnsupportedOperationException');
  }
}

import type { Location, LocationPatch } from '@yeow/catalogue';
import type { Box, Labels, Subject } from '../entities/index.ts';
import type { Point } from '../world/dimensions.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { DroppedItem } from './dropped-item.ts';
import type { Litter } from './litter.ts';
import { ITEM_ENTITY } from './records.ts';

export class ItemSubject implements Subject {
  readonly type = ITEM_ENTITY;
  readonly isDead = false;
  readonly uuid;
  readonly stack;
  readonly isOnGround;
  readonly entity: DroppedItem;
  readonly #litter: Litter;
  readonly #worlds: Worlds;

  constructor(item: DroppedItem, litter: Litter, worlds: Worlds) {
    this.uuid = item.uuid;
    this.stack = item.stack;
    this.isOnGround = item.body.isOnGround;
    this.entity = item;
    this.#litter = litter;
    this.#worlds = worlds;
  }

  get name(): string {
    return this.entity.name;
  }

  get location(): Location {
    return this.entity.location;
  }

  get box(): Box {
    return this.entity.body.box;
  }

  get velocity(): Point {
    return this.entity.body.velocity;
  }

  set velocity(velocity: Point) {
    this.#litter.push(this.entity, velocity);
  }

  get labels(): Labels {
    return this.entity.labels;
  }

  set labels(labels: Labels) {
    this.#litter.relabel(this.entity, labels);
  }

  teleport(target: LocationPatch): boolean {
    this.#litter.place(this.entity, target.world ? this.#worlds.get(target.world) : this.entity.world, target);
    return true;
  }

  remove(): void {
    this.entity.displacements++;
    this.#litter.recount(this.entity, 0);
  }
}

import type { Location, LocationPatch } from '@yeow/catalogue';
import type { Box, Labels, Subject } from '../entities/index.ts';
import { displayNameOf } from '../items/registries.ts';
import { toPlain } from '../text/index.ts';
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
  readonly #item: DroppedItem;
  readonly #litter: Litter;
  readonly #worlds: Worlds;

  constructor(item: DroppedItem, litter: Litter, worlds: Worlds) {
    this.uuid = item.uuid;
    this.stack = item.stack;
    this.isOnGround = item.body.isOnGround;
    this.#item = item;
    this.#litter = litter;
    this.#worlds = worlds;
  }

  get name(): string {
    const { customName } = this.#item;
    return customName ? toPlain(customName) : displayNameOf(this.stack.type);
  }

  get location(): Location {
    const { body, world } = this.#item;
    return { x: body.x, y: body.y, z: body.z, yaw: 0, pitch: 0, world: world.name };
  }

  get box(): Box {
    return this.#item.body.box;
  }

  get velocity(): Point {
    return this.#item.body.velocity;
  }

  set velocity(velocity: Point) {
    this.#litter.push(this.#item, velocity);
  }

  get labels(): Labels {
    return this.#item.labels;
  }

  set labels(labels: Labels) {
    this.#litter.relabel(this.#item, labels);
  }

  teleport(target: LocationPatch): boolean {
    this.#litter.place(this.#item, target.world ? this.#worlds.get(target.world) : this.#item.world, target);
    return true;
  }

  remove(): void {
    this.#item.displacements++;
    this.#litter.recount(this.#item, 0);
  }
}

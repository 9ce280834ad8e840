import type { Location, LocationPatch } from '@yeow/catalogue';
import type { Box, Labels, Subject } from '../entities/index.ts';
import { patched } from '../players/locations.ts';
import type { Point } from '../world/dimensions.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Figure } from './figure.ts';
import type { Figures } from './figures.ts';

interface Parts {
  readonly figures: Figures;
  readonly worlds: Worlds;
}

export class FigureSubject implements Subject {
  readonly entity: Figure;
  readonly uuid;
  readonly type;
  readonly stack;
  readonly isOnGround;
  readonly isDead;
  readonly #parts: Parts;

  constructor(figure: Figure, parts: Parts) {
    this.entity = figure;
    this.uuid = figure.uuid;
    this.type = figure.typeKey;
    this.stack = figure.looks.item;
    this.isOnGround = figure.body.isOnGround;
    this.isDead = figure.isDead;
    this.#parts = parts;
  }

  get name(): string {
    return this.entity.name;
  }

  get location(): Location {
    return this.entity.location;
  }

  get box(): Box {
    return this.entity.box;
  }

  get velocity(): Point {
    return this.entity.body.velocity;
  }

  set velocity(velocity: Point) {
    this.#parts.figures.push(this.entity, velocity);
  }

  get labels(): Labels {
    return this.entity.labels;
  }

  set labels(labels: Labels) {
    const { entity } = this;
    const looksOther = labels.customName !== entity.labels.customName || labels.showsName !== entity.labels.showsName;
    entity.labels = labels;
    if (looksOther) this.#parts.figures.restyle(entity);
    else this.#parts.figures.save(entity);
  }

  teleport(target: LocationPatch): boolean {
    const figure = this.entity;
    const world = target.world ? this.#parts.worlds.get(target.world) : figure.world;
    this.#parts.figures.place(figure, world, patched(figure.location, target, world));
    return true;
  }

  remove(): void {
    this.#parts.figures.remove(this.entity);
  }
}

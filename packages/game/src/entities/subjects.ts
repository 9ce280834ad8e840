import { TaskError } from '@yeow/catalogue';
import type { Drops } from '../drops/index.ts';
import type { Figures } from '../figures/index.ts';
import { FigureSubject } from '../figures/subject.ts';
import type { Roster } from '../players/roster.ts';
import { PlayerSubject, type PlayerSubjectParts } from '../players/subject.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { type AnyEntity, isLiving, type Living } from './any-entity.ts';
import type { Subject } from './subject.ts';
import { bounded } from './velocity.ts';

interface Parts extends PlayerSubjectParts {
  readonly roster: Roster;
  readonly worlds: Worlds;
  readonly drops: Drops;
  readonly figures: Figures;
}

/** Finds entities of every kind. */
export class Subjects {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  of(entity: AnyEntity): Subject {
    if (entity.kind === 'player') return new PlayerSubject(entity, this.#parts);
    return entity.kind === 'item' ? this.#parts.drops.subjectOf(entity) : new FigureSubject(entity, this.#parts);
  }

  findEntity(spelling: string): AnyEntity | undefined {
    const { roster, figures, drops } = this.#parts;
    const uuid = spelling.toLowerCase();
    return roster.find(uuid) ?? figures.find(uuid) ?? drops.find(uuid);
  }

  entity(uuid: string): AnyEntity {
    const entity = this.findEntity(uuid);
    if (!entity) throw new TaskError('Entity not found');
    return entity;
  }

  living(uuid: string): Living {
    const entity = this.entity(uuid);
    const { typeKey } = entity;
    if (!isLiving(entity)) throw new TaskError(`Not a living entity: it is ${typeKey}`);
    return entity;
  }

  find(uuid: string): Subject | undefined {
    const entity = this.findEntity(uuid);
    return entity && this.of(entity);
  }

  get(uuid: string): Subject {
    return this.of(this.entity(uuid));
  }

  /** In blocks per tick. A player's is only what was last seen. */
  velocityOf(entity: AnyEntity): Point {
    return this.of(entity).velocity;
  }

  /** Sets its velocity. */
  push(entity: AnyEntity, velocity: Point): void {
    this.of(entity).velocity = bounded(velocity);
  }

  /** Those online, in the order of joining. */
  players(worlds: readonly World[] = this.#parts.worlds.all): Subject[] {
    return this.#parts.roster.online.filter(({ world }) => worlds.includes(world)).map((player) => this.of(player));
  }

  /** All but the players. With `near`, some that are out of its radius may be left out. */
  others(
    worlds: readonly World[] = this.#parts.worlds.all,
    near?: (Point & { readonly radius: number }) | null,
  ): Subject[] {
    return worlds
      .flatMap(({ drops, figures }) => [drops, figures])
      .flatMap((entities): AnyEntity[] => (near ? entities.near(near, near.radius) : [...entities.all()]))
      .map((entity) => this.of(entity));
  }
}

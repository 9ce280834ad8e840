import { TaskError } from '@yeow/catalogue';
import type { Drops } from '../drops/index.ts';
import type { Roster } from '../players/roster.ts';
import { PlayerSubject, type PlayerSubjectParts } from '../players/subject.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Entity } from './entity.ts';
import type { Subject } from './subject.ts';

export interface SubjectParts extends PlayerSubjectParts {
  readonly roster: Roster;
  readonly worlds: Worlds;
  readonly drops: Drops;
}

/** Finds entities of every kind. */
export class Subjects {
  readonly #parts: SubjectParts;

  constructor(parts: SubjectParts) {
    this.#parts = parts;
  }

  find(uuid: string): Subject | undefined {
    const { roster, worlds } = this.#parts;
    const player = roster.find(uuid);
    if (player) return new PlayerSubject(player, this.#parts);
    const entity = worlds.all.map(({ entities }) => entities.find(uuid.toLowerCase())).find(Boolean);
    return entity && this.#subjectOf(entity);
  }

  get(uuid: string): Subject {
    const subject = this.find(uuid);
    if (!subject) throw new TaskError('Entity not found');
    return subject;
  }

  /** Those online, in the order of joining. */
  players(worlds: readonly World[] = this.#parts.worlds.all): Subject[] {
    const there = this.#parts.roster.online.filter(({ world }) => worlds.includes(world));
    return there.map((player) => new PlayerSubject(player, this.#parts));
  }

  /** All but the players. With `near`, some that are out of its radius may be left out. */
  others(
    worlds: readonly World[] = this.#parts.worlds.all,
    near?: (Point & { readonly radius: number }) | null,
  ): Subject[] {
    return worlds
      .flatMap(({ entities }) => (near ? entities.near(near, near.radius) : [...entities.all()]))
      .flatMap((entity) => this.#subjectOf(entity) ?? []);
  }

  #subjectOf(entity: Entity): Subject | undefined {
    return this.#parts.drops.subjectOf(entity);
  }
}

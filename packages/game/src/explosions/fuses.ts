import { isPresent } from '../entities/index.ts';
import type { Figure, Figures } from '../figures/index.ts';
import { chunkOf } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { type Blast, isTnt } from './blast.ts';
import { FUSE_TICKS } from './priming.ts';

/** The types that explode when their `memory.fuseTicks` has run out. */
const POWERS = new Map([
  ['tnt', 4],
  ['tnt_minecart', 4],
  ['creeper', 3],
  ['end_crystal', 6],
]);

export interface FuseParts {
  readonly figures: Figures;
  readonly worlds: Worlds;
}

/** Burns fuses down. A figure stays in its world until the verdict on its explosion, so that handlers find it. */
export class Fuses {
  readonly #parts: FuseParts;
  readonly #explosives = new WeakMap<World, Set<Figure>>();
  /** Those whose fuse has run out, in that order. */
  readonly #spent = new Set<Figure>();
  readonly #parked = new Set<Figure>();

  constructor(parts: FuseParts) {
    this.#parts = parts;
    parts.figures.watch({
      added: (figure) => {
        const { world, type, memory } = figure;
        if (type.name === 'tnt') memory.fuseTicks ??= FUSE_TICKS;
        if (POWERS.has(type.name))
          this.#explosives.set(world, (this.#explosives.get(world) ?? new Set<Figure>()).add(figure));
      },
    });
    parts.figures.govern(['tnt'], (tnt) => this.#parked.has(tnt) || parts.figures.move(tnt));
  }

  step(): void {
    for (const world of this.#parts.worlds.all) {
      const explosives = this.#explosives.get(world);
      for (const figure of explosives ?? []) {
        if (world.figures.has(figure)) this.#burn(figure);
        else explosives?.delete(figure);
      }
    }
  }

  /** Takes the explosion that has waited longest. It must be set off at once. */
  next(): Blast | undefined {
    for (const figure of this.#spent) {
      this.#spent.delete(figure);
      if (figure.memory.fuseTicks !== 0 || !isPresent(figure) || !isLive(figure)) continue;
      if (!isTnt(figure) || figure.world.level.rules.isOn('tntExplodes')) return this.#blastOf(figure);
      this.#parts.figures.remove(figure);
    }
    return undefined;
  }

  #burn(figure: Figure): void {
    const { memory } = figure;
    if (memory.fuseTicks === undefined || !isLive(figure) || this.#parked.has(figure)) return;
    memory.fuseTicks = Math.max(0, memory.fuseTicks - 1);
    if (memory.fuseTicks === 0) this.#spent.add(figure);
  }

  #blastOf(entity: Figure): Blast {
    const { figures } = this.#parts;
    const { world, body, type, memory, displacements } = entity;
    this.#parked.add(entity);
    return {
      world,
      entity,
      at: { x: body.x, y: body.y + (type.name === 'tnt' ? type.height / 16 : 0), z: body.z },
      power: POWERS.get(type.name) as number,
      source: memory.shooter,
      commit: () => {
        this.#parked.delete(entity);
        const isAsBefore = entity.displacements === displacements && entity.memory.fuseTicks === 0;
        if (!isAsBefore || !isPresent(entity) || !isLive(entity)) return false;
        figures.remove(entity);
        return true;
      },
    };
  }
}

/** A fuse burns only in a loaded chunk, and not on the dead. */
function isLive({ world, body, isDead }: Figure): boolean {
  return !isDead && world.chunks.peek(chunkOf(body.x), chunkOf(body.z)) !== undefined;
}

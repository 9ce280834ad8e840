import { Surroundings } from '../entities/surroundings.ts';
import type { Materials } from '../materials/materials.ts';
import type { Chunk } from '../world/chunk.ts';
import { chunkOf, VOID_DEPTH } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Figure } from './figure.ts';
import type { Figures } from './figures.ts';
import { move, stroll } from './physics.ts';

/** Does for one tick what figures of a type do, in place of the usual `Figures.move`. */
export type FigureRule = (figure: Figure) => void;

export interface FigureWatcher {
  /** It has come into a world: new, loaded, or from another. */
  added?(figure: Figure): void;
  /** It is among other blocks than before, or its blocks may have changed. */
  stirred?(figure: Figure): void;
  landed?(figure: Figure, fallDistance: number): void;
  /** It is about to be teleported. */
  leaving?(figure: Figure): void;
  removed?(figure: Figure): void;
}

/** One that keeps moving within a block looks at that block this often. */
const STIR_INTERVAL_TICKS = 16;
/** No revision is this, so a figure that rests at it looks at its blocks again. */
const UNKNOWN = -1;

const isDueForStir = ({ condition, entityId }: Figure): boolean =>
  (condition.ticksLived + entityId) % STIR_INTERVAL_TICKS === 0;

/** What time does to the figures in loaded chunks. */
export class Passage {
  readonly rules = new Map<string, FigureRule>();
  readonly watchers: FigureWatcher[] = [];
  readonly surroundings: Surroundings;
  readonly #figures: Figures;
  /** A chunk that is loaded again counts its revisions anew. */
  readonly #known = new WeakSet<Chunk>();

  constructor(figures: Figures, materials: Materials) {
    this.#figures = figures;
    this.surroundings = new Surroundings(materials);
  }

  step(world: World): void {
    const { figures, chunks } = world;
    const groups = figures.inLoadedChunks();
    let loaded = 0;
    for (const [chunk, members] of groups) {
      loaded += members.size;
      if (this.#known.has(chunk)) continue;
      this.#known.add(chunk);
      for (const figure of members) if (figure.restsAt !== undefined) figure.restsAt = UNKNOWN;
    }
    // Listed first, since a rule may add figures, and move them between chunks. By age they lie much as they do in
    // memory, which saves a third of the time of a crowd, unless most are in chunks that are not loaded.
    const all = 2 * loaded > figures.count ? figures.byAge() : groups.flatMap(([, members]) => [...members]);
    for (const figure of all) {
      if (figure.isRemoved || figure.world !== world) continue;
      const chunk = chunks.peek(chunkOf(figure.body.x), chunkOf(figure.body.z));
      if (chunk && chunk.refusal === undefined) this.#live(figure, chunk);
    }
  }

  /** Gravity, drag and collisions. At rest, it looks at its blocks only if their chunks have changed. */
  move(figure: Figure): void {
    const { world, body, condition, type } = figure;
    if (type.isFixed || condition.vehicle) return;
    const reach = body.halfWidth + Math.max(Math.abs(body.velocity.x), Math.abs(body.velocity.z));
    const revision = this.surroundings.revisionAround(world, body, reach);
    const wasResting = figure.restsAt !== undefined;
    if (revision === undefined || (revision === figure.restsAt && !figure.stride)) return;

    const { x, y, z } = body;
    // It has no speed with which to feel for the ground.
    if (wasResting && body.isOnGround && condition.hasGravity) body.velocity.y -= type.gravity;
    const rests = move(figure, this.surroundings);
    figure.restsAt = rests ? (this.surroundings.revisionAround(world, body, body.halfWidth) ?? UNKNOWN) : undefined;
    if (!rests) figure.hasDrifted = true;
    else if (!wasResting) this.#figures.saveSoon(figure);

    const isSameCell =
      Math.floor(x) === Math.floor(body.x) &&
      Math.floor(y) === Math.floor(body.y) &&
      Math.floor(z) === Math.floor(body.z);
    if (!isSameCell) world.figures.follow(figure);
    const isDue = isDueForStir(figure);
    if (!isSameCell || wasResting || rests || isDue) for (const watcher of this.watchers) watcher.stirred?.(figure);
    const { fallDistance } = condition;
    if (!body.isOnGround || fallDistance === 0) return;
    condition.fallDistance = 0;
    for (const watcher of this.watchers) watcher.landed?.(figure, fallDistance);
  }

  #stroll(figure: Figure, chunk: Chunk): boolean {
    const { stride, body, condition } = figure;
    if (!stride || figure.restsAt !== undefined || condition.vehicle) return false;
    const x = Math.floor(body.x);
    const z = Math.floor(body.z);
    if (!stroll(figure, stride, this.surroundings, chunk)) return false;
    figure.hasDrifted = true;
    const isSameCell = x === Math.floor(body.x) && z === Math.floor(body.z);
    if (chunkOf(body.x) !== x >> 4 || chunkOf(body.z) !== z >> 4) figure.world.figures.follow(figure);
    if (!isSameCell || isDueForStir(figure)) for (const watcher of this.watchers) watcher.stirred?.(figure);
    return true;
  }

  #live(figure: Figure, chunk: Chunk): void {
    const { type, body, world } = figure;
    figure.condition.ticksLived++;
    // The void hurts the living, which gives plugins a say. This is for one that they keep alive.
    if (body.y < world.minY - (type.isLiving ? 16 * VOID_DEPTH : VOID_DEPTH)) {
      this.#figures.remove(figure);
      return;
    }
    const rule = this.rules.get(type.name);
    if (rule) rule(figure);
    else if (!this.#stroll(figure, chunk)) this.move(figure);
  }
}

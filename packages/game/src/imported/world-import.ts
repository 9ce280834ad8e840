import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@yeow/catalogue';
import type { Database, EntityRegion, FoundEntity, Holdings, Note } from '@yeow/storage';
import { MAX_FIGURES } from '../figures/index.ts';
import type { Holder, Ledger } from '../saving/ledger.ts';
import type { World } from '../world/world.ts';
import { type FigureParts, figureOf } from './figure-of.ts';

/** A world with this many takes no more from its files, which leaves plugins room to spawn. */
export const MAX_WORLD_FIGURES = MAX_FIGURES / 2;
/** So that a tick has about a thousand to show and save. */
const BATCH = 200;
const PAUSE_MS = 10;
const MAX_WARNINGS = 20;
const MAX_TYPES_NAMED = 8;

export interface ImportParts extends FigureParts {
  readonly database: Database;
  readonly ledger: Ledger;
  readonly log: Log;
}

/**
 * Takes what is new in one world's `entities` folder. Each entity is noted as taken in the commit that has its figure,
 * and the notes are copied and dropped with the world's rows. A region with nothing left to take is noted by its
 * fingerprint, and not read again.
 */
export class WorldImport implements Holder {
  readonly #world: World;
  readonly #parts: ImportParts;
  /** By an entity's id or a region's name. */
  readonly #notes: Map<string, string>;
  readonly #unsaved: Note[] = [];
  readonly #others = new Map<string, number>();
  #taken = 0;
  #warnings = 0;

  constructor(world: World, notes: Map<string, string>, parts: ImportParts) {
    this.#world = world;
    this.#notes = notes;
    this.#parts = parts;
  }

  /** Stops when the world is unloaded. */
  async take(names: readonly string[]): Promise<void> {
    const world = this.#world;
    for (const name of names) {
      if (!world.isOpen) return;
      const region = await world.folder
        .readEntityRegion(name, this.#notes.get(name))
        .catch((error: Error) => void (world.isOpen && this.#warn(error.message)));
      if (region && (await this.#takeRegion(region))) this.#note(name, region.fingerprint);
    }
  }

  report(): void {
    const others = [...this.#others].sort(([, a], [, b]) => b - a);
    if (this.#taken + others.length === 0) return;
    const total = others.reduce((sum, [, count]) => sum + count, 0);
    const named = others.slice(0, MAX_TYPES_NAMED).map(([type, count]) => `${count} ${type.replace('minecraft:', '')}`);
    const left = total > 0 ? ` ${total} of other types stay in its files: ${named.join(', ')}` : '';
    const ending = others.length > MAX_TYPES_NAMED ? ' and more.' : left && '.';
    this.#parts.log.info(`World ${this.#world.name}: imported ${this.#taken} entities.${left}${ending}`);
  }

  record(into: Holdings): void {
    into.notes = (into.notes ?? []).concat(this.#unsaved.splice(0));
  }

  /** False if some of it is left, to be tried again when the world is next opened. */
  async #takeRegion({ path, entities, others, problems }: EntityRegion): Promise<boolean> {
    const refusals: string[] = [];
    for (const [at, found] of entities.filter(({ id }) => !this.#notes.has(id)).entries()) {
      if (at % BATCH === BATCH - 1) await sleep(PAUSE_MS);
      if (!this.#world.isOpen) return false;
      try {
        this.#takeEntity(found);
      } catch (error) {
        refusals.push(`${found.type} at ${found.position.join(', ')}: ${(error as Error).message}`);
      }
    }
    for (const [type, count] of others) this.#others.set(type, (this.#others.get(type) ?? 0) + count);
    if (problems.length > 0) this.#warn(`${path}: ${problems.length} chunks cannot be read, such as ${problems[0]}.`);
    if (refusals.length > 0) this.#warn(`${path}: ${refusals.length} entities are left out, such as ${refusals[0]}.`);
    return this.#world.isOpen && problems.length + refusals.length === 0;
  }

  #takeEntity(found: FoundEntity): void {
    const { figures } = this.#parts;
    const world = this.#world;
    // Like vanilla, of two with one UUID it keeps the first.
    if (this.#notes.has(found.id)) return;
    if (world.figures.count >= MAX_WORLD_FIGURES) throw new Error(`The world has ${MAX_WORLD_FIGURES} entities`);
    const figure = figureOf(found, world, this.#parts);
    figures.requireRoom(world, figure.body);
    figures.add(figure);
    this.#note(found.id, '');
    this.#taken++;
  }

  #note(key: string, value: string): void {
    this.#notes.set(key, value);
    if (this.#world.folder.isTemporary) return;
    this.#unsaved.push({ topic: { importsOf: this.#world.name }, key, value });
    this.#parts.ledger.note(this);
  }

  #warn(line: string): void {
    if (++this.#warnings > MAX_WARNINGS) return;
    this.#parts.log.warn(this.#warnings < MAX_WARNINGS ? line : `${line} No more such files are named.`);
  }
}

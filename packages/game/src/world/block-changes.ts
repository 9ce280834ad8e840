import { sendToAll } from '../players/session.ts';
import type { Chunk } from './chunk.ts';
import { blockKey, cellOf, MIN_Y, SECTION_VOLUME } from './dimensions.ts';

/**
 * Bounds the work of one flush, at about 50 well-filled sections or 900 with a single change. The other sections
 * keep their place in line and go on collecting changes, so the backlog never outgrows what players can see.
 */
export const FLUSH_BUDGET = 100_000;
const costOf = (changes: number): number => 96 + Math.min(16 * changes, 2048);

/** The cells of one section that have changed, each listed once. */
export class SectionChanges {
  readonly chunk: Chunk;
  readonly index: number;
  readonly cells: number[] = [];
  /** The `blockKey` of each block whose entity has other data. */
  entities: Set<number> | undefined;
  readonly #listed = new Int32Array(SECTION_VOLUME / 32);

  constructor(chunk: Chunk, index: number) {
    this.chunk = chunk;
    this.index = index;
  }

  add(cell: number): void {
    const word = this.#listed[cell >> 5] as number;
    const bit = 1 << (cell & 31);
    if (word & bit) return;
    this.#listed[cell >> 5] = word | bit;
    this.cells.push(cell);
  }
}

/** Collects block changes and tells each chunk's viewers, in one update per section. */
export class BlockChanges {
  readonly #line = new Set<SectionChanges>();

  record(chunk: Chunk, x: number, y: number, z: number): void {
    if (chunk.viewers.size > 0) this.#of(chunk, y).add(cellOf(x, y, z));
  }

  recordEntity(chunk: Chunk, x: number, y: number, z: number): void {
    if (chunk.viewers.size === 0) return;
    const changes = this.#of(chunk, y);
    changes.entities ??= new Set();
    changes.entities.add(blockKey(x, y, z));
  }

  /** Takes what is left of the flush's budget, and returns what it leaves. */
  flush(budget: number): number {
    let left = budget;
    for (const changes of this.#line) {
      if (left <= 0) break;
      this.#send(changes);
      left -= costOf(changes.cells.length) + costOf(0) * (changes.entities?.size ?? 0);
    }
    return left;
  }

  /** Tells the viewers now what waits for the section at that height, so that what is sent next comes after it. */
  flushAt(chunk: Chunk, y: number): void {
    const changes = chunk.unsent[(y - MIN_Y) >> 4];
    if (changes) this.#send(changes);
  }

  #send(changes: SectionChanges): void {
    const { chunk, index, cells, entities } = changes;
    this.#line.delete(changes);
    chunk.unsent[index] = undefined;
    if (cells.length > 0) sendToAll(chunk.viewers, { kind: 'sectionChanged', chunk, index, cells });
    for (const key of entities ?? []) sendToAll(chunk.viewers, { kind: 'blockEntityChanged', chunk, key });
  }

  #of(chunk: Chunk, y: number): SectionChanges {
    const index = (y - MIN_Y) >> 4;
    let changes = chunk.unsent[index];
    if (!changes) {
      changes = new SectionChanges(chunk, index);
      chunk.unsent[index] = changes;
      this.#line.add(changes);
    }
    return changes;
  }
}

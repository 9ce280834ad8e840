import type { BlockEntity, SectionBiomes, StoredChunk } from '@yeow/storage';
import type { Session } from '../players/session.ts';
import type { SectionChanges } from './block-changes.ts';
import { cellOf, MIN_Y, SECTION_COUNT } from './dimensions.ts';
import type { OpenEntities } from './open-entities.ts';
import { Section, type SectionData } from './section.ts';

/** The sections of a chunk, lowest first, in a form that can cross threads. */
export type ChunkData = readonly SectionData[];

/** What a chunk has beside its blocks. */
export interface ChunkDetails {
  readonly biomes?: readonly SectionBiomes[];
  readonly blockEntities?: ReadonlyMap<number, BlockEntity>;
  readonly rest?: Uint8Array | undefined;
  readonly refusal?: string;
}

const PLAINS: readonly SectionBiomes[] = new Array(SECTION_COUNT).fill('minecraft:plains');

/** A column of sections. Its methods take world coordinates, with `y` inside the world. */
export class Chunk {
  readonly x: number;
  readonly z: number;
  readonly sections: readonly Section[];
  /** By section. They never change. */
  readonly biomes: readonly SectionBiomes[];
  /** Made for the first of its block entities that is opened. */
  openEntities: OpenEntities | undefined;
  /** By `blockKey`, the blocks that have a row in the ledger, each with the revision that the row was noted at. */
  rows: Map<number, number> | undefined;
  /** What was stored with the chunk that the game does not model. */
  readonly rest: Uint8Array | undefined;
  /** Set on the empty stand-in for a stored chunk that cannot be read. It says why, and forbids every use. */
  readonly refusal: string | undefined;
  /** The sessions that have been sent this chunk, and so need its changes. */
  readonly viewers = new Set<Session>();
  /** By section: what the viewers have yet to be told. */
  readonly unsent: (SectionChanges | undefined)[] = new Array(SECTION_COUNT).fill(undefined);
  /** Counts changes since the chunk was loaded. */
  revision = 0;
  /** The revision that loading the chunk again would give. */
  savedRevision = 0;
  /** Set by each use and cleared by each sweep, which drops the chunks that it finds idle. */
  recentlyUsed = true;
  readonly #blockEntities: Map<number, BlockEntity>;

  constructor(x: number, z: number, data: ChunkData, details: ChunkDetails = {}) {
    this.x = x;
    this.z = z;
    this.sections = data.map((section) => new Section(section));
    this.biomes = details.biomes ?? PLAINS;
    this.#blockEntities = new Map(details.blockEntities);
    this.rest = details.rest;
    this.refusal = details.refusal;
  }

  /** By `blockKey`. A block whose entity has no data is not among them. */
  get blockEntities(): Map<number, BlockEntity> {
    this.openEntities?.encodeInto(this.#blockEntities);
    return this.#blockEntities;
  }

  /** Whether any block has data, or is open. */
  get hasEntities(): boolean {
    return this.#blockEntities.size > 0 || this.openEntities !== undefined;
  }

  get isSaved(): boolean {
    return this.revision === this.savedRevision;
  }

  /** Whether it is as its terrain made it, and has never been stored. */
  get isFresh(): boolean {
    return this.revision === 0 && this.savedRevision === 0 && this.rest === undefined;
  }

  /** Has it stored even though nothing has changed. */
  markUnsaved(): void {
    this.savedRevision = -1;
  }

  /** A copy that later changes do not reach. */
  toStored(): StoredChunk {
    const { x, z, biomes, rest } = this;
    const sections = this.sections.map((section) => section.freeze());
    return { x, z, sections, biomes, blockEntities: new Map(this.blockEntities), rest };
  }

  biomeAt(x: number, y: number, z: number): string {
    const biomes = this.biomes[(y - MIN_Y) >> 4] as SectionBiomes;
    if (typeof biomes === 'string') return biomes;
    return biomes.palette[biomes.cells[((y & 12) << 2) | (z & 12) | ((x & 12) >> 2)] as number] as string;
  }

  get(x: number, y: number, z: number): number {
    return (this.sections[(y - MIN_Y) >> 4] as Section).get(cellOf(x, y, z));
  }

  /** The state at a `blockKey`. */
  at(key: number): number {
    return (this.sections[key >> 12] as Section).get(key & 4095);
  }

  /** False if the block was already in that state. */
  set(x: number, y: number, z: number, state: number): boolean {
    if (!(this.sections[(y - MIN_Y) >> 4] as Section).set(cellOf(x, y, z), state)) return false;
    this.revision++;
    return true;
  }

  /** The y of the top block whose state is marked in `counts`, or one below the world. */
  highest(x: number, z: number, counts: Uint8Array): number {
    for (let index = SECTION_COUNT - 1; index >= 0; index--) {
      const { data } = this.sections[index] as Section;
      if (typeof data === 'number') {
        if (counts[data]) return MIN_Y + index * 16 + 15;
        continue;
      }
      for (let y = 15; y >= 0; y--) if (counts[data[cellOf(x, y, z)] as number]) return MIN_Y + index * 16 + y;
    }
    return MIN_Y - 1;
  }
}

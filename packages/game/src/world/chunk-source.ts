import { type Log, TaskError } from '@yeow/catalogue';
import type { ChunkStore } from '@yeow/storage';
import type { TerrainSource } from '../terrain/index.ts';
import { Chunk } from './chunk.ts';
import { chunkKey, SECTION_COUNT } from './dimensions.ts';

const EMPTY = new Array<number>(SECTION_COUNT).fill(0);

/** A world from an older Minecraft has thousands of refused chunks, all for one reason. */
const MAX_REFUSALS_LOGGED = 20;

/** Makes a world's chunks: from the store, or else from its terrain. */
export class ChunkSource {
  readonly #world: string;
  readonly #store: ChunkStore;
  readonly #terrain: TerrainSource;
  readonly #log: Log;
  readonly #refusalsLogged = new Set<number>();

  constructor(world: string, store: ChunkStore, terrain: TerrainSource, log: Log) {
    this.#world = world;
    this.#store = store;
    this.#terrain = terrain;
    this.#log = log;
  }

  async fetch(x: number, z: number): Promise<Chunk> {
    const reading = await this.#store.read(x, z).catch((error: Error) => {
      throw new TaskError(`Chunk ${x}, ${z} of ${this.#world} cannot be loaded: ${error.message}`, 'IOException');
    });
    if (reading.kind === 'stored') return new Chunk(x, z, reading.chunk.sections, reading.chunk);
    if (reading.kind === 'refused') {
      this.#logRefusal(x, z, reading.problem);
      return new Chunk(x, z, EMPTY, { refusal: reading.problem });
    }
    if (reading.kind === 'setAside') this.#log.error(`${reading.problem} Fresh terrain takes its place.`);
    const land = await this.#terrain.generate(x, z);
    return 'sections' in land ? new Chunk(x, z, land.sections, land) : new Chunk(x, z, land);
  }

  #logRefusal(x: number, z: number, problem: string): void {
    const logged = this.#refusalsLogged;
    if (logged.size >= MAX_REFUSALS_LOGGED || logged.has(chunkKey(x, z))) return;
    logged.add(chunkKey(x, z));
    this.#log.warn(`${problem} Players see it empty.`);
    if (logged.size === MAX_REFUSALS_LOGGED) this.#log.warn(`Further refused chunks of ${this.#world} are not listed.`);
  }
}

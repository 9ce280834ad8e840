import type { Materials } from '../materials/materials.ts';
import type { Chunk } from '../world/chunk.ts';
import { acrossBorders } from './borders.ts';
import { ChunkLight } from './chunk-light.ts';
import { Flood } from './flood.ts';
import { ownBlockLight } from './lamps.ts';
import type { Nibbles } from './nibbles.ts';
import { type Optics, opticsOf } from './optics.ts';
import { CENTRE } from './places.ts';
import { ownSkyLight } from './sky.ts';

/** What is known of the light of one revision of a chunk. */
interface Known {
  readonly revision: number;
  /** Stands for this revision of this chunk in its neighbours' records, without keeping it alive. */
  readonly stamp: number;
  /** What the chunk has alone. */
  readonly block: readonly Nibbles[];
  sky: readonly Nibbles[] | undefined;
  /** What it has among the chunks with these stamps. */
  whole: { readonly light: ChunkLight; readonly stamps: readonly number[] } | undefined;
}

/** Derives light from blocks when it is asked for, so that a block write costs nothing. */
export class Lighting {
  readonly #optics: Optics;
  readonly #flood: Flood;
  readonly #known = new WeakMap<Chunk, Known>();
  #stamps = 0;

  constructor(materials: Materials) {
    this.#optics = opticsOf(materials);
    this.#flood = new Flood(this.#optics.obstacles);
  }

  /**
   * The light of the centre of 3 by 3 chunks, listed along x and then z; no light reaches it from further away.
   * The result is the same object until one of the nine changes.
   */
  of(around: readonly Chunk[], hasSky: boolean): ChunkLight {
    if (around.length !== 9) throw new RangeError(`Light needs 9 chunks, not ${around.length}`);
    const known = around.map((chunk) => this.#knownOf(chunk, hasSky));
    const centre = known[CENTRE] as Known;
    const { whole } = centre;
    if (whole?.light.hasSky === hasSky && known.every(({ stamp }, index) => stamp === whole.stamps[index])) {
      return whole.light;
    }

    const joined = (kind: 'sky' | 'block') => {
      const own = known.map((each) => each[kind] as Nibbles[]);
      return acrossBorders(around, own, this.#flood);
    };
    const light = new ChunkLight(hasSky ? joined('sky') : undefined, joined('block'));
    centre.whole = { light, stamps: known.map(({ stamp }) => stamp) };
    return light;
  }

  #knownOf(chunk: Chunk, hasSky: boolean): Known {
    let known = this.#known.get(chunk);
    if (known?.revision !== chunk.revision) {
      const block = ownBlockLight(chunk, this.#optics, this.#flood);
      known = { revision: chunk.revision, stamp: this.#stamps++, block, sky: undefined, whole: undefined };
      this.#known.set(chunk, known);
    }
    if (hasSky) known.sky ??= ownSkyLight(chunk, this.#optics, this.#flood);
    return known;
  }
}

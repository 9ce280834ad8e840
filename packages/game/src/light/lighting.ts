import type { Materials } from '../materials/materials.ts';
import type { Chunk } from '../world/chunk.ts';
import { BAND_STRIDE, bitsFrom, CENTRE, MAX_LEVEL, placeOf } from './bands.ts';
import { ChunkLight } from './chunk-light.ts';
import { Flood } from './flood.ts';
import { Levels } from './levels.ts';
import type { LightSections } from './nibbles.ts';
import { OpenSky } from './open-sky.ts';
import { opticsOf } from './optics.ts';
import { type Survey, Surveyor } from './survey.ts';

/** What is known of one revision of a chunk. */
interface Known {
  readonly revision: number;
  /** Stands for this revision of this chunk in its neighbours' records, without keeping it alive. */
  readonly stamp: number;
  readonly survey: Survey;
  sky: OpenSky | undefined;
  /** Its light among the chunks with these stamps. */
  lit: { readonly light: ChunkLight; readonly stamps: readonly number[] } | undefined;
}

/** Derives light from blocks when it is asked for, so that a block write costs nothing. */
export class Lighting {
  /** Counts the times that a chunk's light had to be worked out. */
  floods = 0;
  readonly #obstacles: Int32Array;
  readonly #surveyor: Surveyor;
  readonly #levels = new Levels();
  readonly #flood: Flood;
  readonly #known = new WeakMap<Chunk, Known>();
  #stamps = 0;

  constructor(materials: Materials) {
    const optics = opticsOf(materials);
    this.#obstacles = optics.obstacles;
    this.#surveyor = new Surveyor(optics);
    this.#flood = new Flood(optics.obstacles, this.#levels);
  }

  /**
   * The light of the centre of 3 by 3 chunks, listed along x and then z; no light reaches it from further away.
   * The result is the same object until one of the nine changes.
   */
  of(around: readonly Chunk[], hasSky: boolean): ChunkLight {
    if (around.length !== 9) throw new RangeError(`Light needs 9 chunks, not ${around.length}`);
    const known = around.map((chunk) => this.#knownOf(chunk, hasSky));
    const centre = known[CENTRE] as Known;
    const { lit } = centre;
    if (lit?.light.hasSky === hasSky && known.every(({ stamp }, index) => stamp === lit.stamps[index]))
      return lit.light;

    this.floods++;
    const light = new ChunkLight(hasSky ? this.#skyLight(around, known) : undefined, this.#blockLight(around, known));
    centre.lit = { light, stamps: known.map(({ stamp }) => stamp) };
    return light;
  }

  #knownOf(chunk: Chunk, hasSky: boolean): Known {
    let known = this.#known.get(chunk);
    if (known?.revision !== chunk.revision) {
      const survey = this.#surveyor.survey(chunk);
      known = { revision: chunk.revision, stamp: this.#stamps++, survey, sky: undefined, lit: undefined };
      this.#known.set(chunk, known);
    }
    if (hasSky) known.sky ??= new OpenSky(chunk, known.survey, this.#obstacles);
    return known;
  }

  #blockLight(around: readonly Chunk[], known: readonly Known[]): LightSections {
    const surveys = known.map(({ survey }) => survey);
    if (surveys.some(({ lamps }) => lamps.length > 0)) {
      this.#flood.run(around, surveys, (level) => {
        for (const [position, { lamps }] of surveys.entries()) this.#kindleLamps(position, lamps[level] ?? [], level);
      });
    }
    return this.#levels.take();
  }

  #kindleLamps(position: number, lamps: readonly number[], level: number): void {
    const first = placeOf(position, 0);
    for (let at = 0; at < lamps.length; at += 2)
      this.#flood.light(first + (lamps[at] as number), lamps[at + 1] as number, level);
  }

  #skyLight(around: readonly Chunk[], known: readonly Known[]): LightSections {
    const skies = known.map(({ sky }) => sky as OpenSky);
    const { floors, lowestFloor, highestFloor } = skies[CENTRE] as OpenSky;
    const firstBright = Math.ceil(highestFloor / 32);
    for (let band = lowestFloor >> 5; band < firstBright; band++) {
      for (let column = 0; column < 256; column++) {
        this.#levels.add(band, column, bitsFrom(floors[column] as number, band), MAX_LEVEL);
      }
    }

    // The open sky above this height touches no shade. Over flat land and in the void, that is all of it.
    const top = Math.max(...skies.map(({ shadeTop }) => shadeTop)) + 1;
    if (skies.some((sky) => sky.lowestFloor <= top)) {
      const rooms = known.map(({ survey, sky }) => ({ open: (sky as OpenSky).shade, shaped: survey.shaped }));
      this.#flood.run(around, rooms, (level) => {
        if (level === MAX_LEVEL) for (const [position, sky] of skies.entries()) this.#kindleSky(position, sky, top);
      });
    }
    return this.#levels.take(firstBright);
  }

  #kindleSky(position: number, { floors }: OpenSky, top: number): void {
    const first = placeOf(position, 0);
    for (let column = 0; column < 256; column++) {
      const floor = floors[column] as number;
      if (floor > top) continue;
      for (let band = floor >> 5; band <= top >> 5; band++) {
        this.#flood.light(first + band * BAND_STRIDE + column, bitsFrom(floor, band), MAX_LEVEL);
      }
    }
  }
}

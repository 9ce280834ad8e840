import { AIR } from '../materials/materials.ts';
import type { Chunk } from '../world/chunk.ts';
import { SECTION_VOLUME } from '../world/dimensions.ts';
import type { SectionData } from '../world/section.ts';
import { ALL_CELLS, BAND_COUNT, BAND_STRIDE, type Band, highestBit, MAX_LEVEL, NO_CELLS } from './bands.ts';
import { ALL_FACES } from './faces.ts';
import { OPAQUE, type Optics } from './optics.ts';

/** What light needs to know of one chunk's blocks. It does not refer to the chunk. */
export interface Survey {
  /** From this height up, there is only air. */
  readonly airFrom: number;
  /** The cells that are not opaque. */
  readonly open: Band[];
  /** The cells that stop light with some of their faces. */
  readonly shaped: Band[];
  /** By level, for the cells that give it: a place counted from the chunk's first, then a word, and so on. */
  readonly lamps: (number[] | undefined)[];
}

/** Shifted by a cell's y and joined, these two bits give both answers for the 16 cells of a section's column. */
const IS_OPAQUE = 1;
const NEEDS_A_LOOK = 1 << 16;

/** The blocks of a section, where section 0 is the one below the world. */
export function blocksOf({ sections }: Chunk, section: number): SectionData {
  return section === 0 || section > sections.length ? AIR : (sections[section - 1]?.data ?? AIR);
}

function airFrom({ sections }: Chunk): number {
  const index = sections.findLastIndex(({ data }) => data !== AIR);
  const data = sections[index]?.data ?? AIR;
  let cell = SECTION_VOLUME - 1;
  if (typeof data !== 'number') while (cell > 0 && data[cell] === AIR) cell--;
  return 16 * (index + 1) + (cell >> 8) + 1;
}

export class Surveyor {
  readonly #optics: Optics;
  readonly #traits: Int32Array;
  readonly #filled = new Uint16Array(SECTION_VOLUME);
  /** By level: the lamps of the column in hand. Zero between columns, but for level 0, which is never read. */
  readonly #lampWords = new Int32Array(MAX_LEVEL + 1);

  constructor(optics: Optics) {
    this.#optics = optics;
    this.#traits = optics.obstacles.map(
      (obstacle, state) =>
        (obstacle === OPAQUE ? IS_OPAQUE : 0) | (obstacle & ALL_FACES || optics.emissions[state] ? NEEDS_A_LOOK : 0),
    );
  }

  survey(chunk: Chunk): Survey {
    const survey: Survey = { airFrom: airFrom(chunk), open: [], shaped: [], lamps: [] };
    for (let band = 0; band < BAND_COUNT; band++) {
      const lower = blocksOf(chunk, 2 * band);
      const upper = blocksOf(chunk, 2 * band + 1);
      const traits = lower === upper ? this.#traitsOf(lower) : NEEDS_A_LOOK;
      survey.shaped.push(NO_CELLS);
      if (traits < NEEDS_A_LOOK) {
        survey.open.push(traits === IS_OPAQUE ? NO_CELLS : ALL_CELLS);
        continue;
      }
      survey.open.push(ALL_CELLS.slice());
      this.#add(survey, lower, band, 0);
      this.#add(survey, upper, band, 16);
    }
    return survey;
  }

  #traitsOf(data: SectionData): number {
    return typeof data === 'number' ? (this.#traits[data] as number) : NEEDS_A_LOOK;
  }

  #add(survey: Survey, data: SectionData, band: number, shift: number): void {
    if (this.#traitsOf(data) === 0) return;
    const states = typeof data === 'number' ? this.#filled.fill(data) : data;
    const traits = this.#traits;
    const open = survey.open[band] as Band;
    const topY = Math.min(15, survey.airFrom - 1 - 32 * band - shift);
    for (let column = 0; column < 256; column++) {
      let found = 0;
      for (let cell = (topY << 8) | column; cell >= 0; cell -= 256)
        found = (found << 1) | (traits[states[cell] as number] as number);
      open[column] = (open[column] as number) & ~((found & 0xffff) << shift);
      if (found >>> 16) this.#look(survey, states, found >>> 16, band, shift, column);
    }
  }

  /** Notes the lamps and shapes among the cells of a section's column that `ys` has a bit for. */
  #look({ shaped, lamps }: Survey, states: Uint16Array, ys: number, band: number, shift: number, column: number): void {
    const { emissions, obstacles } = this.#optics;
    const lampWords = this.#lampWords;
    let levels = 0;
    let shapes = 0;
    for (let y = highestBit(ys); y >= 0; y = highestBit(ys & ((1 << y) - 1))) {
      const state = states[(y << 8) | column] as number;
      const level = emissions[state] as number;
      lampWords[level] = (lampWords[level] as number) | (1 << y);
      levels |= 1 << level;
      if ((obstacles[state] as number) & ALL_FACES) shapes |= 1 << y;
    }
    for (let level = highestBit(levels); level > 0; level = highestBit(levels & ((1 << level) - 1))) {
      lamps[level] ??= [];
      lamps[level]?.push(band * BAND_STRIDE + column, (lampWords[level] as number) << shift);
      lampWords[level] = 0;
    }
    if (shapes === 0) return;
    if (shaped[band] === NO_CELLS) shaped[band] = NO_CELLS.slice();
    const words = shaped[band] as Band;
    words[column] = (words[column] as number) | (shapes << shift);
  }
}

import type { Chunk } from '../world/chunk.ts';
import { BAND_COUNT, type Band, bitsFrom, highestBit, NO_CELLS } from './bands.ts';
import { DOWN, isSealed } from './faces.ts';
import { OPAQUE, SHADING } from './optics.ts';
import { blocksOf, type Survey } from './survey.ts';

/** The cells of a chunk that sky light reaches straight from above, where it has its full level. */
export class OpenSky {
  /** By column: the lowest height that is in the open sky. */
  readonly floors: Uint16Array;
  readonly lowestFloor: number;
  readonly highestFloor: number;
  /** The cells under the floors that light can enter. */
  readonly shade: Band[] = [];
  /** The height of the highest of those, or less than any height. */
  readonly shadeTop: number;

  constructor(chunk: Chunk, { airFrom, open }: Survey, obstacles: Int32Array) {
    const floors = findFloors(chunk, airFrom, obstacles);
    let lowest = floors[0] as number;
    let highest = lowest;
    for (let column = 1; column < 256; column++) {
      lowest = Math.min(lowest, floors[column] as number);
      highest = Math.max(highest, floors[column] as number);
    }
    for (let band = 0; band < BAND_COUNT; band++) {
      if (32 * band >= highest) this.shade.push(NO_CELLS);
      else if (32 * (band + 1) <= lowest) this.shade.push(open[band] as Band);
      else this.shade.push(under(floors, open[band] as Band, band));
    }
    this.floors = floors;
    this.lowestFloor = lowest;
    this.highestFloor = highest;
    this.shadeTop = topOf(this.shade);
  }
}

/** By column: the obstacle of the last block that the sky came through. One array serves every chunk in turn. */
const lastPassed = new Int32Array(256);

function findFloors(chunk: Chunk, airFrom: number, obstacles: Int32Array): Uint16Array {
  const floors = new Uint16Array(256);
  lastPassed.fill(0);
  let unfound = 256;
  let passedShapes = 0;
  for (let section = (airFrom - 1) >> 4; section >= 0 && unfound > 0; section--) {
    const data = blocksOf(chunk, section);
    // What is clear throughout can stop the sky only at its top, under a block that is closed below.
    const isClear = typeof data === 'number' && obstacles[data] === 0;
    if (isClear && passedShapes === 0) continue;
    const topY = Math.min(15, airFrom - 1 - 16 * section);
    const lastY = isClear ? 15 : 0;
    passedShapes = 0;
    for (let column = 0; column < 256; column++) {
      if (floors[column] !== 0) continue;
      let above = lastPassed[column] as number;
      for (let y = topY; y >= lastY; y--) {
        const obstacle = obstacles[typeof data === 'number' ? data : (data[(y << 8) | column] as number)] as number;
        if ((above | obstacle) !== 0 && (obstacle & (OPAQUE | SHADING) || isSealed(above, obstacle, DOWN))) {
          floors[column] = section * 16 + y + 1;
          unfound--;
          break;
        }
        above = obstacle;
      }
      lastPassed[column] = above;
      passedShapes |= above;
    }
  }
  return floors;
}

function under(floors: Uint16Array, cells: Band, band: number): Band {
  const words = cells.slice();
  for (let column = 0; column < 256; column++) {
    words[column] = (words[column] as number) & ~bitsFrom(floors[column] as number, band);
  }
  return words;
}

function topOf(bands: readonly Band[]): number {
  for (let band = BAND_COUNT - 1; band >= 0; band--) {
    const words = bands[band] as Band;
    if (words === NO_CELLS) continue;
    let anywhere = 0;
    for (let column = 0; column < 256; column++) anywhere |= words[column] as number;
    if (anywhere !== 0) return 32 * band + highestBit(anywhere);
  }
  return -2;
}

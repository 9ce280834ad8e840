import { BAND_COUNT } from './bands.ts';
import { BRIGHT, type Nibbles } from './nibbles.ts';

const WORDS_PER_BAND = 4 * 256;

/** Collects the levels of one chunk as they are found, brightest first, and turns them into nibbles. */
export class Levels {
  /** Four words for each column of each band: one for each bit of a level, lowest first. */
  readonly #words = new Int32Array(BAND_COUNT * WORDS_PER_BAND);
  /** A bit for each band that has light. */
  #litBands = 0;
  /** The two sections of a band, eight cells to a number. */
  readonly #sections = new Int32Array(WORDS_PER_BAND);

  /** Gives a level to those of `cells` that have none yet. */
  add(band: number, column: number, cells: number, level: number): void {
    const words = this.#words;
    const at = band * WORDS_PER_BAND + 4 * column;
    const ones = words[at] as number;
    const twos = words[at + 1] as number;
    const fours = words[at + 2] as number;
    const eights = words[at + 3] as number;
    const unlit = cells & ~(ones | twos | fours | eights);
    if (level & 1) words[at] = ones | unlit;
    if (level & 2) words[at + 1] = twos | unlit;
    if (level & 4) words[at + 2] = fours | unlit;
    if (level & 8) words[at + 3] = eights | unlit;
    this.#litBands |= 1 << band;
  }

  /** Returns all that was added, and forgets it. The bands from `firstBright` up are fully lit in any case. */
  take(firstBright = BAND_COUNT): (Nibbles | undefined)[] {
    const light: (Nibbles | undefined)[] = [];
    for (let band = 0; band < BAND_COUNT; band++) {
      const isLit = (this.#litBands >> band) & 1;
      if (band >= firstBright) light.push(BRIGHT, BRIGHT);
      else if (!isLit) light.push(undefined, undefined);
      else {
        this.#turn(band);
        light.push(this.#section(0), this.#section(1));
      }
      if (isLit) this.#words.fill(0, band * WORDS_PER_BAND, (band + 1) * WORDS_PER_BAND);
    }
    this.#litBands = 0;
    return light;
  }

  /** The words of eight columns are a square of bits. Turned over, each of its rows is their nibbles at one height. */
  #turn(band: number): void {
    const words = this.#words;
    const sections = this.#sections;
    for (let group = 0; group < 32; group++) {
      const first = band * WORDS_PER_BAND + 32 * group;
      transpose(words, first);
      for (let y = 0; y < 32; y++) sections[32 * y + group] = words[first + y] as number;
    }
  }

  #section(half: number): Nibbles | undefined {
    const sections = this.#sections;
    let some = 0;
    let all = -1;
    for (let at = 512 * half; at < 512 * (half + 1); at++) {
      some |= sections[at] as number;
      all &= sections[at] as number;
    }
    if (some === 0) return undefined;
    // This takes the processor to be little-endian, as x64 and arm64 are.
    return all === -1 ? BRIGHT : new Uint8Array(sections.buffer.slice(2048 * half, 2048 * (half + 1)));
  }
}

/** Mirrors 32 words of 32 bits in their diagonal, by swapping ever smaller squares across it. */
function transpose(words: Int32Array, first: number): void {
  for (let side = 16, lows = 0xffff; side > 0; side >>= 1, lows ^= lows << side) {
    for (let row = 0; row < 32; row = (row + side + 1) & ~side) {
      const upper = words[first + row] as number;
      const lower = words[first + row + side] as number;
      const differing = ((upper >>> side) ^ lower) & lows;
      words[first + row] = upper ^ (differing << side);
      words[first + row + side] = lower ^ differing;
    }
  }
}

import { type Materials, SECTION_VOLUME, type Section } from '@yeow/game';
import type { ByteWriter } from '../wire/bytes.ts';

const MIN_PALETTE_BITS = 4;
const MAX_PALETTE_BITS = 8;

export const bitsFor = (values: number): number => 32 - Math.clz32(values - 1);

/** Writes a section's blocks in the smallest of the protocol's forms: one state, a palette, or plain state ids. */
export class PaletteWriter {
  readonly #airStates: Uint8Array;
  /** By state: its place in the palette under construction, plus one. All zero between sections. */
  readonly #places: Uint16Array;
  readonly #indices = new Uint16Array(SECTION_VOLUME);
  readonly #nibbles = new Uint8Array(SECTION_VOLUME / 2);

  constructor({ airStates }: Materials) {
    this.#airStates = airStates;
    this.#places = new Uint16Array(airStates.length);
  }

  /** Returns the states that the section holds. */
  write(out: ByteWriter, { data }: Section): readonly number[] {
    if (typeof data === 'number') {
      this.#writeUniform(out, data);
      return [data];
    }

    const palette: number[] = [];
    const blocks = this.#index(data, palette);
    const bits = Math.max(MIN_PALETTE_BITS, bitsFor(palette.length));
    if (palette.length === 1) this.#writeUniform(out, palette[0] as number);
    else if (bits > MAX_PALETTE_BITS) {
      const directBits = bitsFor(this.#places.length);
      out.i16(blocks).u8(directBits).packed(data, directBits);
    } else {
      out.i16(blocks).u8(bits).varint(palette.length);
      for (const state of palette) out.varint(state);
      if (bits === MIN_PALETTE_BITS) out.raw(this.#packNibbles());
      else out.packed(this.#indices, bits);
    }
    return palette;
  }

  /** Fills `palette` and the indices into it, and counts the blocks that are not air. */
  #index(states: Uint16Array, palette: number[]): number {
    const places = this.#places;
    const indices = this.#indices;
    let blocks = 0;
    for (let cell = 0; cell < SECTION_VOLUME; ) {
      const state = states[cell] as number;
      places[state] ||= palette.push(state);
      const index = places[state] - 1;
      const runStart = cell;
      do indices[cell++] = index;
      while (cell < SECTION_VOLUME && states[cell] === state);
      if (!this.#airStates[state]) blocks += cell - runStart;
    }
    for (const state of palette) places[state] = 0;
    return blocks;
  }

  /** What `packed` would write for 4 bits, which most sections take, in a fraction of its time. */
  #packNibbles(): Uint8Array {
    const indices = this.#indices;
    const bytes = this.#nibbles;
    for (let pair = 0; pair < SECTION_VOLUME / 2; pair++) {
      // The first values of a long are in its last byte.
      bytes[pair ^ 7] = (indices[2 * pair] as number) | ((indices[2 * pair + 1] as number) << 4);
    }
    return bytes;
  }

  #writeUniform(out: ByteWriter, state: number): void {
    const blocks = this.#airStates[state] ? 0 : SECTION_VOLUME;
    out.i16(blocks).u8(0).varint(state);
  }
}

import { type Materials, SECTION_VOLUME, type Section } from '@yeow/game';
import type { ByteWriter } from '../wire/bytes.ts';

const MIN_PALETTE_BITS = 4;
const MAX_PALETTE_BITS = 8;

const bitsFor = (values: number): number => 32 - Math.clz32(values - 1);

/** Writes a section's blocks in the smallest of the protocol's forms: one state, a palette, or plain state ids. */
export class PaletteWriter {
  readonly #airStates: Uint8Array;
  /** By state: its place in the palette under construction, plus one. All zero between sections. */
  readonly #places: Uint16Array;
  readonly #indices = new Uint16Array(SECTION_VOLUME);

  constructor({ airStates }: Materials) {
    this.#airStates = airStates;
    this.#places = new Uint16Array(airStates.length);
  }

  write(out: ByteWriter, { data }: Section): void {
    if (typeof data === 'number') {
      this.#writeUniform(out, data);
      return;
    }

    const places = this.#places;
    const palette: number[] = [];
    let airCells = 0;
    for (let cell = 0; cell < SECTION_VOLUME; cell++) {
      const state = data[cell] as number;
      places[state] ||= palette.push(state);
      this.#indices[cell] = places[state] - 1;
      airCells += this.#airStates[state] as number;
    }
    for (const state of palette) places[state] = 0;
    if (palette.length === 1) {
      this.#writeUniform(out, palette[0] as number);
      return;
    }

    out.i16(SECTION_VOLUME - airCells);
    const bits = Math.max(MIN_PALETTE_BITS, bitsFor(palette.length));
    if (bits > MAX_PALETTE_BITS) {
      out.u8(bitsFor(places.length)).packed(data, bitsFor(places.length));
      return;
    }
    out.u8(bits).varint(palette.length);
    for (const state of palette) out.varint(state);
    out.packed(this.#indices, bits);
  }

  #writeUniform(out: ByteWriter, state: number): void {
    const blocks = this.#airStates[state] ? 0 : SECTION_VOLUME;
    out.i16(blocks).u8(0).varint(state);
  }
}

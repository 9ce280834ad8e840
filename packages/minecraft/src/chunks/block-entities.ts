import { type Chunk, type Materials, MIN_Y, SECTION_VOLUME } from '@yeow/game';
import { ByteWriter } from '../wire/bytes.ts';

/** The blocks that a block entity draws, wholly or in part, with the id of its type. The first match counts. */
const DRAWN_BY: readonly (readonly [RegExp, number])[] = [
  [/^trapped_chest$/, 2],
  [/^ender_chest$/, 3],
  [/chest$/, 1],
  [/_hanging_sign$/, 8],
  [/_sign$/, 7],
  [/^enchanting_table$/, 13],
  [/^end_portal$/, 14],
  [/^beacon$/, 15],
  [/(?<!piston)_(head|skull)$/, 16],
  [/_banner$/, 20],
  [/^end_gateway$/, 22],
  [/shulker_box$/, 24],
  [/_bed$/, 25],
  [/^conduit$/, 26],
  [/^lectern$/, 30],
  [/^bell$/, 31],
  [/^decorated_pot$/, 42],
  [/copper_golem_statue$/, 48],
];

const NO_DATA = 0;

/** A client makes a block entity for a block that changes, but for a chunk that arrives only those that it lists. */
export class BlockEntityWriter {
  /** By state: the type of its block entity, or 0 if it needs none. */
  readonly #types: Uint8Array;

  constructor({ blocks, airStates }: Materials) {
    this.#types = new Uint8Array(airStates.length);
    for (const { name, firstState, lastState } of blocks) {
      this.#types.fill(DRAWN_BY.find(([names]) => names.test(name))?.[1] ?? 0, firstState, lastState + 1);
    }
  }

  write(out: ByteWriter, { sections }: Chunk): void {
    const entries = new ByteWriter(0);
    let count = 0;
    for (const [index, section] of sections.entries()) {
      if (typeof section.data === 'number' && !this.#types[section.data]) continue;
      for (let cell = 0; cell < SECTION_VOLUME; cell++) {
        const type = this.#types[section.get(cell)];
        if (!type) continue;
        const xz = ((cell & 15) << 4) | ((cell >> 4) & 15);
        const y = MIN_Y + index * 16 + (cell >> 8);
        entries.u8(xz).i16(y).varint(type).u8(NO_DATA);
        count++;
      }
    }
    out.varint(count).raw(entries.finish());
  }
}

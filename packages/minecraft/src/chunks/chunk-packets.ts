import { type Chunk, type Materials, MIN_Y, SECTION_COUNT, type Section } from '@yeow/game';
import { ByteWriter } from '../wire/bytes.ts';
import { playPacketId } from '../wire/protocol.ts';
import { BlockEntityWriter } from './block-entities.ts';
import { PaletteWriter } from './palette.ts';
import { skyLight } from './sky-light.ts';

const MAP_CHUNK = playPacketId('map_chunk');
const MULTI_BLOCK_CHANGE = playPacketId('multi_block_change');

/** Its index in the biome registry that the configuration state sends. */
const PLAINS = 40;
const MOTION_BLOCKING = 4;
const HEIGHT_BITS = 9;
const HEIGHTMAP_LONGS = Math.ceil(256 / Math.floor(64 / HEIGHT_BITS));
/** Light has one more section below the world, and one above. */
const ALL_LIGHT_SECTIONS = 2 ** (SECTION_COUNT + 2) - 1;

/** Serialises whole chunks and their changes. */
export class ChunkPackets {
  readonly #materials: Materials;
  readonly #palettes: PaletteWriter;
  readonly #blockEntities: BlockEntityWriter;

  constructor(materials: Materials) {
    this.#materials = materials;
    this.#palettes = new PaletteWriter(materials);
    this.#blockEntities = new BlockEntityWriter(materials);
  }

  whole(chunk: Chunk): Buffer {
    const sections = new ByteWriter(4000);
    for (const section of chunk.sections) {
      this.#palettes.write(sections, section);
      sections.u8(0).varint(PLAINS);
    }

    const out = new ByteWriter(8192).varint(MAP_CHUNK).i32(chunk.x).i32(chunk.z);
    out.varint(1).varint(MOTION_BLOCKING).varint(HEIGHTMAP_LONGS).packed(this.#heights(chunk), HEIGHT_BITS);
    out.byteArray(sections.finish());
    this.#blockEntities.write(out, chunk);
    this.#writeLight(out, chunk);
    return out.finish();
  }

  changes(chunk: Chunk, index: number, cells: readonly number[]): Buffer {
    const section = chunk.sections[index] as Section;
    const sectionY = index + MIN_Y / 16;
    const out = new ByteWriter(20 + 4 * cells.length).varint(MULTI_BLOCK_CHANGE);
    // One long: 22 bits of x, 22 of z, 20 of y.
    out.i32((chunk.x << 10) | ((chunk.z >> 12) & 0x3ff)).i32((chunk.z << 20) | (sectionY & 0xfffff));
    out.varint(cells.length);
    // A cell counts y, z, x from its high bits down, and a record x, z, y.
    for (const cell of cells) out.varint((section.get(cell) << 12) | ((cell & 15) << 8) | (cell & 0xf0) | (cell >> 8));
    return out.finish();
  }

  /** For each column, how many blocks up from the bottom of the world its surface lies. */
  #heights(chunk: Chunk): Uint16Array {
    const { surfaceStates } = this.#materials;
    return new Uint16Array(256).map((_, column) => chunk.highest(column & 15, column >> 4, surfaceStates) + 1 - MIN_Y);
  }

  #writeLight(out: ByteWriter, chunk: Chunk): void {
    const belowTheWorld = undefined;
    const sky = [belowTheWorld, ...skyLight(chunk, this.#materials.opacities)];
    const lit = sky.reduce((mask, nibbles, bit) => (nibbles ? mask | (1 << bit) : mask), 0);
    const dark = (2 ** sky.length - 1) & ~lit;
    // In order: the sections with sky light and with block light, then those known to have none of each.
    for (const mask of [lit, 0, dark, ALL_LIGHT_SECTIONS]) out.varint(1).i32(0).i32(mask);

    const arrays = sky.filter((nibbles) => nibbles !== undefined);
    out.varint(arrays.length);
    for (const nibbles of arrays) out.byteArray(nibbles);
    const blockLightArrays = 0;
    out.varint(blockLightArrays);
  }
}

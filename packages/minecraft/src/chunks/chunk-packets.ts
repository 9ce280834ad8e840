import { type Chunk, type ChunkLight, type Environment, type Materials, MIN_Y, type Section } from '@yeow/game';
import { ByteWriter } from '../wire/bytes.ts';
import { playPacketId } from '../wire/protocol.ts';
import { writeBiomes } from './biomes.ts';
import { BlockEntityWriter } from './block-entities.ts';
import { EXTENTS } from './extent.ts';
import { writeHeightmap } from './heightmap.ts';
import { writeLight } from './light.ts';
import { PaletteWriter } from './palette.ts';

const MAP_CHUNK = playPacketId('map_chunk');
const MULTI_BLOCK_CHANGE = playPacketId('multi_block_change');
const TILE_ENTITY_DATA = playPacketId('tile_entity_data');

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

  whole(chunk: Chunk, light: ChunkLight, environment: Environment): Buffer {
    const extent = EXTENTS[environment];
    const sections = new ByteWriter(4000);
    const withEntities: number[] = [];
    for (let index = extent.first; index < extent.end; index++) {
      const states = this.#palettes.write(sections, chunk.sections[index] as Section);
      if (states.some((state) => this.#blockEntities.hasEntity(state))) withEntities.push(index);
      writeBiomes(sections, chunk.biomes[index] as Chunk['biomes'][number]);
    }

    const shown = chunk.sections.slice(extent.first, extent.end);
    const out = new ByteWriter(8192).varint(MAP_CHUNK).i32(chunk.x).i32(chunk.z);
    writeHeightmap(out, shown, this.#materials.surfaceStates);
    out.byteArray(sections.finish());
    this.#blockEntities.writeList(out, chunk, withEntities);
    writeLight(out, light, extent, shown);
    return out.finish();
  }

  /** What the block at a `blockKey` shows now. With no data in the chunk, it replaces what a client had with none. */
  blockEntity(chunk: Chunk, key: number): Buffer {
    const x = chunk.x * 16 + (key & 15);
    const y = MIN_Y + (key >> 8);
    const z = chunk.z * 16 + ((key >> 4) & 15);
    const out = new ByteWriter(256).varint(TILE_ENTITY_DATA);
    // One long: 26 bits of x, 26 of z, 12 of y.
    out.i32((x << 6) | ((z >> 20) & 0x3f)).i32((z << 12) | (y & 0xfff));
    this.#blockEntities.writeOne(out, chunk, key);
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
}

import { type Chunk, type Materials, MIN_Y, SECTION_VOLUME, type Section } from '@yeow/game';
import nbt from 'prismarine-nbt';
import { ByteWriter } from '../wire/bytes.ts';

/** The client's registry of block entity types, in the order of their ids. */
const TYPES = `furnace chest trapped_chest ender_chest jukebox dispenser dropper sign hanging_sign mob_spawner
  creaking_heart piston brewing_stand enchanting_table end_portal beacon skull daylight_detector hopper comparator banner
  structure_block end_gateway command_block shulker_box bed conduit barrel smoker blast_furnace lectern bell jigsaw
  campfire beehive sculk_sensor calibrated_sculk_sensor sculk_catalyst sculk_shrieker chiseled_bookshelf shelf
  brushable_block decorated_pot crafter trial_spawner vault test_block test_instance_block copper_golem_statue`
  .split(/\s+/)
  .map((name) => `minecraft:${name}`);

const NO_TYPE = -1;

/**
 * The data that one packet carries. A client takes 2 MiB at most, compressed or not, and the rest of a chunk's packet
 * comes to 800 KB if every block has an entity.
 */
const MAX_DATA_BYTES = 1_250_000;

const NO_DATA = Uint8Array.of(0);
const EMPTY = nameless({});
const BLANK_SIDE: nbt.Compound = {
  type: 'compound',
  value: { messages: { type: 'list', value: { type: 'string', value: ['', '', '', ''] } } },
};
/** Says that both sides are blank, rather than count on a client to forget what it is not told. */
const BLANK_SIGN = nameless({ front_text: BLANK_SIDE, back_text: BLANK_SIDE });

/** A client makes a block entity for a block that changes, but for a chunk that arrives only those that it lists. */
export class BlockEntityWriter {
  /** By state: the id of the type of its block entity. */
  readonly #types: Int8Array;

  constructor({ blocks, airStates }: Materials) {
    this.#types = new Int8Array(airStates.length).fill(NO_TYPE);
    for (const { entity, firstState, lastState } of blocks) {
      if (entity) this.#types.fill(TYPES.indexOf(entity), firstState, lastState + 1);
    }
  }

  hasEntity(state: number): boolean {
    return this.#types[state] !== NO_TYPE;
  }

  /** Lists those of the sections with these indices. One whose data no longer fits is listed without it. */
  writeList(out: ByteWriter, chunk: Chunk, indices: readonly number[]): void {
    const entries = new ByteWriter(0);
    let count = 0;
    let room = MAX_DATA_BYTES;
    for (const index of indices) {
      const section = chunk.sections[index] as Section;
      for (let cell = 0; cell < SECTION_VOLUME; cell++) {
        const type = this.#types[section.get(cell)] as number;
        if (type === NO_TYPE) continue;
        const key = index * SECTION_VOLUME + cell;
        const data = shownOf(chunk, key, type, room);
        room -= data?.length ?? 0;
        entries.u8(((key & 15) << 4) | ((key >> 4) & 15)).i16(MIN_Y + (key >> 8));
        entries.varint(type).raw(data ?? NO_DATA);
        count++;
      }
    }
    out.varint(count).raw(entries.finish());
  }

  /** The type and data of one. A client ignores them unless it has an entity of that type there. */
  writeOne(out: ByteWriter, chunk: Chunk, key: number): void {
    const state = (chunk.sections[key >> 12] as Section).get(key & 0xfff);
    const type = Math.max(0, this.#types[state] as number);
    out
      .varint(type)
      .raw(shownOf(chunk, key, type, MAX_DATA_BYTES) ?? (TYPES[type]?.endsWith('sign') ? BLANK_SIGN : EMPTY));
  }
}

function shownOf({ blockEntities }: Chunk, key: number, type: number, room: number): Uint8Array | undefined {
  const entity = blockEntities.get(key);
  return entity?.shown && entity.type === TYPES[type] && entity.shown.length <= room ? entity.shown : undefined;
}

/** A compound as packets carry it: without the two bytes that say that its name is empty. */
function nameless(fields: nbt.Compound['value']): Buffer {
  const named = nbt.writeUncompressed({ type: 'compound', name: '', value: fields });
  return Buffer.concat([named.subarray(0, 1), named.subarray(3)]);
}

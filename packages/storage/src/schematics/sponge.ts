import { blockEntityFrom } from '../chunks/block-entities/index.ts';
import type { BlockStates } from '../chunks/block-states.ts';
import { type BlockEntity, DATA_VERSION, OLDEST_DATA_VERSION } from '../chunks/stored-chunk.ts';
import { type Compound, field, listField, tag } from '../nbt/index.ts';
import { StorageError } from '../storage-error.ts';
import { upgradedBlockEntity } from './old-block-entities.ts';
import { readPalette } from './palette.ts';
import { MAX_SCHEMATIC_BLOCKS, type Schematic } from './schematic.ts';
import { unpack } from './unpack.ts';

const MAX_BLOCK_ENTITIES = 250_000;
/** Version 1 names no data version. WorldEdit takes it for 1.13.2. */
const FIRST_DATA_VERSION = 1631;

const damaged = (cause: string) => new StorageError(`The schematic is damaged: ${cause}.`);

function formatOf(top: Compound): number {
  const other = (format: string) =>
    new StorageError(`The file is ${format}, which Yeow does not read. Have WorldEdit save it as a .schem.`);
  if (top.Regions) throw other('a litematic');
  if (top.Materials || top.Blocks?.type === 'byteArray') throw other('an MCEdit .schematic');
  if (top.size && top.blocks) throw other("a structure block's .nbt");
  const format = field(top, 'Version', 'int');
  if (format === undefined) throw new StorageError('The file is not a Sponge schematic: it has no "Version".');
  if (format < 1 || format > 3) throw new StorageError(`The schematic has version ${format}. Yeow reads 1 to 3.`);
  return format;
}

function sizeOf(top: Compound): Pick<Schematic, 'width' | 'height' | 'length'> {
  const side = (key: string) => {
    const signed = field(top, key, 'short');
    if (signed === undefined) throw damaged(`it has no "${key}"`);
    return signed & 0xffff;
  };
  const [width, height, length] = [side('Width'), side('Height'), side('Length')];
  if (width * height * length <= MAX_SCHEMATIC_BLOCKS) return { width, height, length };
  throw new StorageError(
    `The schematic is ${width} by ${height} by ${length}, which is more than ${MAX_SCHEMATIC_BLOCKS} blocks. Split it up.`,
  );
}

function offsetOf(top: Compound, format: number): Schematic['offset'] {
  // Before version 3, WorldEdit has in `Offset` where in its world the copy was made.
  const metadata = field(top, 'Metadata', 'compound');
  const [x = 0, y = 0, z = 0] =
    format === 3
      ? (field(top, 'Offset', 'intArray') ?? [])
      : ['X', 'Y', 'Z'].map((axis) => field(metadata, `WEOffset${axis}`, 'int'));
  return { x, y, z };
}

/** Each block is a varint. */
function readStates(data: Uint8Array, count: number, palette: ReadonlyMap<number, number>): Uint16Array {
  const states = new Uint16Array(count);
  let at = 0;
  for (let index = 0; index < count; index++) {
    let number = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      if (at === data.length) throw damaged(`it ends after ${index} of its ${count} blocks`);
      if (shift > 28) throw damaged(`the number of block ${index} is too long`);
      byte = data[at++] as number;
      number |= (byte & 0x7f) << shift;
    }
    const state = palette.get(number);
    if (state === undefined) throw damaged(`block ${index} has the number ${number}, which its palette lacks`);
    states[index] = state;
  }
  if (at < data.length) throw damaged(`it has more than the ${count} blocks that its size allows`);
  return states;
}

function readBlockEntities(
  entries: readonly Compound[],
  { width, height, length, states }: Omit<Schematic, 'offset' | 'blockEntities'>,
  { format, dataVersion, kinds }: { format: number; dataVersion: number; kinds: BlockStates },
): Map<number, BlockEntity> {
  if (entries.length > MAX_BLOCK_ENTITIES) {
    throw new StorageError(`The schematic has more than ${MAX_BLOCK_ENTITIES} block entities. Split it up.`);
  }
  const version = Math.min(DATA_VERSION, Math.max(OLDEST_DATA_VERSION, dataVersion));
  const byIndex = new Map<number, BlockEntity>();
  for (const entry of entries) {
    const [x = -1, y = -1, z = -1] = field(entry, 'Pos', 'intArray') ?? [];
    // WorldEdit, too, passes over one that has no block.
    if (Math.min(x, y, z) < 0 || x >= width || y >= height || z >= length) continue;
    const index = (y * length + z) * width + x;
    // The block decides, since some writers have the block's name for `Id`.
    const type = kinds.kindOf(states[index] as number).entity;
    if (!type) continue;
    const { Id, Pos, ContentVersion, ...inline } = entry;
    const given = (format === 3 && field(entry, 'Data', 'compound')) || inline;
    const nbt = version === OLDEST_DATA_VERSION ? upgradedBlockEntity(type, given) : given;
    byIndex.set(index, blockEntityFrom({ ...nbt, id: tag('string', type) }, version) as BlockEntity);
  }
  return byIndex;
}

/** Reads versions 1 to 3 of the Sponge schematic format, but for entities and biomes. */
export function readSponge(file: Uint8Array, kinds: BlockStates): Schematic {
  const { root, arrays } = unpack(file);
  const wrapped = field(root, 'Schematic', 'compound');
  const top = wrapped ?? root;
  const format = formatOf(top);
  const size = sizeOf(top);
  const stated = field(top, 'DataVersion', 'int') ?? 0;
  const dataVersion = stated > 0 ? stated : format === 1 ? FIRST_DATA_VERSION : OLDEST_DATA_VERSION;

  const blocks = format === 3 ? field(top, 'Blocks', 'compound') : top;
  const palette = field(blocks, 'Palette', 'compound');
  const data = arrays.get(`${wrapped ? '/Schematic' : ''}/${format === 3 ? 'Blocks/Data' : 'BlockData'}`);
  if (!data) throw new StorageError('The schematic has no blocks.');
  if (!palette) throw damaged('it has no "Palette"');
  const states = readStates(data, size.width * size.height * size.length, readPalette(palette, dataVersion, kinds));

  const entries = listField(blocks, blocks?.BlockEntities ? 'BlockEntities' : 'TileEntities', 'compound');
  const blockEntities = readBlockEntities(entries, { ...size, states }, { format, dataVersion, kinds });
  return { ...size, offset: offsetOf(top, format), states, blockEntities };
}

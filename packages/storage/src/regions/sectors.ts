import { type File, writeAt } from './disk.ts';
import { type Extent, SECTOR_BYTES } from './header.ts';
import { type ChunkRecord, Damage, GZIP, LZ4, UNCOMPRESSED, ZLIB } from './record.ts';

/** A length, which counts the next byte too, and the compression type. */
const PREFIX_BYTES = 5;
const MAX_SECTORS = 255;
/** Set in the compression type if the bytes are in a file of their own. */
const EXTERNAL = 0x80;

const COMPRESSION_BY_FIRST_BYTE = new Map([
  [0x1f, GZIP],
  [0x78, ZLIB],
  [0x0a, UNCOMPRESSED],
  [0x4c, LZ4],
]);

export const sectorsFor = ({ bytes }: ChunkRecord) => Math.ceil((PREFIX_BYTES + bytes.length) / SECTOR_BYTES);
export const isOversized = (record: ChunkRecord) => sectorsFor(record) > MAX_SECTORS;

export const isStub = ({ compression }: ChunkRecord) => (compression & EXTERNAL) !== 0;

/** What stands in the region for an oversized chunk. */
export const stubOf = ({ compression }: ChunkRecord): ChunkRecord => ({
  compression: compression | EXTERNAL,
  bytes: new Uint8Array(),
});

/** The file is replaced before its stub is. After a kill between the two, only its bytes tell its compression. */
export const externalRecord = (stub: ChunkRecord, bytes: Uint8Array): ChunkRecord => ({
  compression: COMPRESSION_BY_FIRST_BYTE.get(bytes[0] ?? 0) ?? stub.compression & ~EXTERNAL,
  bytes,
});

/** The last sector of a file may be short. */
export function recordIn(sectors: Buffer): ChunkRecord {
  const length = sectors.length < PREFIX_BYTES ? 0 : sectors.readUInt32BE(0);
  if (length === 0) throw new Damage('its sectors are empty');
  if (4 + length > sectors.length) throw new Damage(`it claims ${length} bytes, and has ${sectors.length - 4}`);
  return { compression: sectors.readUInt8(4), bytes: sectors.subarray(PREFIX_BYTES, 4 + length) };
}

/** Neighbours go in one write. */
export async function writeSectors(file: File, placed: readonly (Extent & { record: ChunkRecord })[]): Promise<void> {
  const runs: { start: number; end: number; members: (typeof placed)[number][] }[] = [];
  for (const member of placed.toSorted((a, b) => a.start - b.start)) {
    const run = runs.at(-1);
    if (run?.end === member.start) {
      run.end += member.count;
      run.members.push(member);
    } else runs.push({ start: member.start, end: member.start + member.count, members: [member] });
  }
  for (const run of runs) {
    const bytes = Buffer.alloc((run.end - run.start) * SECTOR_BYTES);
    for (const { start, record } of run.members) {
      const at = (start - run.start) * SECTOR_BYTES;
      bytes.writeUInt32BE(record.bytes.length + 1, at);
      bytes.writeUInt8(record.compression, at + 4);
      bytes.set(record.bytes, at + PREFIX_BYTES);
    }
    await writeAt(file, run.start * SECTOR_BYTES, bytes);
  }
}

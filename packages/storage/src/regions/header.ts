export const SECTOR_BYTES = 4096;
export const HEADER_BYTES = 2 * SECTOR_BYTES;
export const SLOTS = Array.from({ length: 1024 }, (_, slot) => slot);
const FIRST_SECTOR = 2;

/** It has one timestamp, which readers ignore. That tells a first commit cut off by a kill from a wiped header. */
const NEW_HEADER = Buffer.alloc(HEADER_BYTES);
NEW_HEADER.writeUInt32BE(1, SECTOR_BYTES);

/** A run of sectors. */
export interface Extent {
  readonly start: number;
  readonly count: number;
}

export const slotOf = (x: number, z: number) => (x & 31) + (z & 31) * 32;

/** A region's first two sectors: where each chunk is, then when it was saved. It is never changed. */
export class Header {
  readonly bytes = Buffer.alloc(HEADER_BYTES);
  /** The size of the file when it was opened, or as far as our own chunks reach. */
  readonly fileBytes: number;
  /** The entries from this one on are gone. */
  readonly #firstLost: number = SLOTS.length;

  constructor(bytes: Uint8Array, fileBytes: number) {
    this.bytes.set(bytes);
    this.fileBytes = fileBytes;
    if (this.bytes.subarray(0, SECTOR_BYTES).some((byte) => byte !== 0)) {
      if (fileBytes < HEADER_BYTES) this.#firstLost = Math.floor(fileBytes / 4);
    } else if (fileBytes <= HEADER_BYTES) this.bytes.set(NEW_HEADER);
    else if (!this.bytes.equals(NEW_HEADER)) this.#firstLost = 0;
  }

  isAbsent(slot: number): boolean {
    return this.bytes.readUInt32BE(slot * 4) === 0 && slot < this.#firstLost;
  }

  extent(slot: number): Extent {
    const entry = this.bytes.readUInt32BE(slot * 4);
    return { start: entry >>> 8, count: entry & 0xff };
  }

  /** Why the entry cannot be followed, if it cannot. */
  fault(slot: number): string | undefined {
    if (this.isAbsent(slot)) return undefined;
    if (slot >= this.#firstLost) return `the header of this file of ${this.fileBytes} bytes is cut short or blank`;
    const { start, count } = this.extent(slot);
    if (start < FIRST_SECTOR || count === 0) return `the header gives it ${count} sectors from sector ${start}`;
    if (start * SECTOR_BYTES >= this.fileBytes) return `the header puts it at sector ${start}, past the file's end`;
  }

  /** The entries that cannot be followed or that share a sector. Their chunks may lie where no entry points. */
  doubtfulSlots(): number[] {
    const doubtful = SLOTS.filter((slot) => this.fault(slot));
    let reach = 0;
    let reacher = 0;
    for (const { slot, start, count } of this.#extents()) {
      if (start < reach) doubtful.push(slot, reacher);
      if (start + count > reach) [reach, reacher] = [start + count, slot];
    }
    return doubtful;
  }

  hasSameEntry(other: Header, slot: number): boolean {
    return [slot * 4, SECTOR_BYTES + slot * 4].every(
      (at) => this.bytes.readUInt32BE(at) === other.bytes.readUInt32BE(at),
    );
  }

  /** Gives a function that hands out sectors to which no entry points, not even a wrong one. */
  allocator(): (count: number) => Extent {
    const gaps: { start: number; end: number }[] = [];
    let reach = FIRST_SECTOR;
    for (const { start, count } of this.#extents()) {
      if (start > reach) gaps.push({ start: reach, end: start });
      reach = Math.max(reach, start + count);
    }
    const tail = { start: reach };
    return (count) => {
      const gap = gaps.find(({ start, end }) => end - start >= count) ?? tail;
      gap.start += count;
      return { start: gap.start - count, count };
    };
  }

  with(placed: readonly (Extent & { readonly slot: number })[], nowMs: number): Header {
    const bytes = Buffer.from(this.bytes);
    for (const { slot, start, count } of placed) {
      bytes.writeUInt32BE(start * 256 + count, slot * 4);
      bytes.writeUInt32BE(Math.floor(nowMs / 1000), SECTOR_BYTES + slot * 4);
    }
    const ends = placed.map(({ start, count }) => (start + count) * SECTOR_BYTES);
    return new Header(bytes, Math.max(this.fileBytes, ...ends));
  }

  #extents() {
    return SLOTS.map((slot) => ({ slot, ...this.extent(slot) }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => a.start - b.start);
  }
}

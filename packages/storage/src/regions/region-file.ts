import { constants } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../log.ts';
import { type Aside, readHeader } from './aside.ts';
import { codeOf, type Disk, type File, makeDir, openToRead, readAt, replaceFile, syncDir, writeAt } from './disk.ts';
import { type Header, SECTOR_BYTES } from './header.ts';
import { type ChunkRecord, Damage, MAX_CHUNK_BYTES, tooLarge } from './record.ts';
import { externalRecord, isOversized, isStub, recordIn, sectorsFor, stubOf, writeSectors } from './sectors.ts';

export interface RegionPlace {
  readonly disk: Disk;
  readonly dir: string;
  readonly aside: Pick<Aside, 'keepChunk' | 'keepRegion'>;
  readonly log: Log;
}

export type Found =
  | { readonly kind: 'absent' }
  /** `raw` is what to set aside if the record turns out to be damaged. */
  | { readonly kind: 'record'; readonly record: ChunkRecord; readonly raw: Uint8Array }
  | { readonly kind: 'damaged'; readonly cause: string; readonly copy: string };

export const regionPath = (dir: string, regionX: number, regionZ: number) => join(dir, `r.${regionX}.${regionZ}.mca`);

/** One `.mca` file, which is open only during a call. Calls must not overlap. */
export class RegionFile {
  readonly #place: RegionPlace;
  readonly #regionX: number;
  readonly #regionZ: number;
  readonly #path: string;
  #header: Header | undefined;
  /** Counts only while there is no header. */
  #isMissing = false;
  /** Whether the header on the disk is known to be `#header`, and to stay so after a power cut. */
  #isSettled = false;
  #copy: Promise<string> | undefined;
  /** The slots seen to have a `.mcc` file. One that is left behind unseen does no harm. */
  readonly #external = new Set<number>();

  constructor(place: RegionPlace, regionX: number, regionZ: number) {
    this.#place = place;
    this.#regionX = regionX;
    this.#regionZ = regionZ;
    this.#path = regionPath(place.dir, regionX, regionZ);
  }

  isKnownAbsent(slot: number): boolean {
    return this.#header?.isAbsent(slot) ?? this.#isMissing;
  }

  async read(slots: readonly number[]): Promise<PromiseSettledResult<Found>[]> {
    await using file = await openToRead(this.#place.disk, this.#path);
    if (!file) {
      this.#forget();
      this.#isMissing = true;
      return slots.map(() => ({ status: 'fulfilled', value: { kind: 'absent' } }));
    }
    this.#header ??= await readHeader(file);
    const header = this.#header;
    return await Promise.allSettled(slots.map((slot) => this.#find(file, header, slot)));
  }

  /** Whenever this stops, every entry on the disk points to a whole chunk. */
  async commit(records: ReadonlyMap<number, ChunkRecord>): Promise<void> {
    const { disk, log } = this.#place;
    await using file = await this.#openToWrite();
    const header = await this.#settle(file);
    const allocate = header.allocator();
    const placed = [];
    for (const [slot, whole] of records) {
      if (isOversized(whole)) {
        this.#external.add(slot);
        await replaceFile(disk, this.#externalPath(slot), (own) => writeAt(own, 0, whole.bytes));
      }
      const record = isOversized(whole) ? stubOf(whole) : whole;
      placed.push({ slot, record, ...allocate(sectorsFor(record)) });
    }
    await writeSectors(file, placed);
    await file.datasync();

    const next = header.with(placed, Date.now());
    this.#isSettled = false;
    await writeAt(file, 0, next.bytes);
    await file.datasync();
    this.#header = next;
    this.#isSettled = true;

    for (const { slot, record } of placed) {
      if (isStub(record) || !this.#external.delete(slot)) continue;
      const path = this.#externalPath(slot);
      await disk
        .rm(path, { force: true })
        .catch((error) => log.warn(`${path} is no longer used, but stays: ${error.message}`));
    }
  }

  async #find(file: File, header: Header, slot: number): Promise<Found> {
    if (header.isAbsent(slot)) return { kind: 'absent' };
    const fault = header.fault(slot);
    if (fault) return { kind: 'damaged', cause: fault, copy: await this.#keepCopy(file, header) };
    const { start, count } = header.extent(slot);
    const raw = await readAt(file, start * SECTOR_BYTES, count * SECTOR_BYTES);
    try {
      const record = recordIn(raw);
      return isStub(record) ? await this.#findExternal(slot, record) : { kind: 'record', record, raw };
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      return {
        kind: 'damaged',
        cause: error.message,
        copy: await this.#place.aside.keepChunk(...this.#position(slot), raw),
      };
    }
  }

  async #findExternal(slot: number, stub: ChunkRecord): Promise<Found> {
    await using file = await openToRead(this.#place.disk, this.#externalPath(slot));
    if (!file) throw new Damage(`${this.#externalPath(slot)}, which should hold it, is missing`);
    this.#external.add(slot);
    const { size } = await file.stat();
    // Deflating adds a little to what does not compress.
    if (size > MAX_CHUNK_BYTES * 1.01) throw tooLarge();
    const raw = await readAt(file, 0, size);
    return { kind: 'record', record: externalRecord(stub, raw), raw };
  }

  async #openToWrite(): Promise<File> {
    const { disk, dir } = this.#place;
    try {
      return await disk.open(this.#path, 'r+');
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
    this.#forget();
    await makeDir(disk, dir);
    return disk.open(this.#path, constants.O_RDWR | constants.O_CREAT);
  }

  /**
   * After a kill or a failed commit, the header that a power cut would leave may point to sectors that ours calls
   * free. So ours is made durable before any of them is used, and with it the name of a new file.
   */
  async #settle(file: File): Promise<Header> {
    const { disk, dir, log } = this.#place;
    this.#header ??= await readHeader(file);
    if (this.#isSettled) return this.#header;
    if (!this.#copy && this.#header.doubtfulSlots().length > 0) {
      log.warn(
        `The header of ${this.#path} is damaged. A copy of the file is in ${await this.#keepCopy(file, this.#header)}.`,
      );
    }
    await writeAt(file, 0, this.#header.bytes);
    await file.datasync();
    await syncDir(disk, dir);
    this.#isSettled = true;
    return this.#header;
  }

  #keepCopy(file: File, header: Header): Promise<string> {
    this.#copy ??= this.#place.aside.keepRegion(this.#path, file, header).catch((error) => {
      this.#copy = undefined;
      throw error;
    });
    return this.#copy;
  }

  #forget(): void {
    this.#header = undefined;
    this.#copy = undefined;
    this.#isSettled = false;
  }

  #position(slot: number): [x: number, z: number] {
    return [this.#regionX * 32 + (slot & 31), this.#regionZ * 32 + (slot >> 5)];
  }

  #externalPath(slot: number): string {
    return join(this.#place.dir, `c.${this.#position(slot).join('.')}.mcc`);
  }
}

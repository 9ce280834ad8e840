import { setImmediate } from 'node:timers/promises';
import { Gate } from './gate.ts';
import type { ChunkRecord } from './record.ts';
import type { Found, RegionFile } from './region-file.ts';

const READS_A_TURN = 64;
/** A group needs room beside the chunks that it replaces, so a larger one would leave a larger file. */
const WRITES_A_COMMIT = 256;

type Read = { slot: number } & PromiseWithResolvers<Found>;
type Write = { slot: number; encoded: Promise<[PromiseSettledResult<ChunkRecord>]> } & PromiseWithResolvers<void>;

/** Gathers a region's reads and writes into groups, which take turns at its file. */
export class Region {
  readonly #file: RegionFile;
  readonly #openFiles: Gate;
  readonly #turns = new Gate(1);
  readonly #reads: Read[] = [];
  readonly #writes: Write[] = [];
  readonly #lastWrites = new Map<number, Promise<void>>();
  #isReading = false;
  #isWriting = false;

  constructor(file: RegionFile, openFiles: Gate) {
    this.#file = file;
    this.#openFiles = openFiles;
  }

  isKnownAbsent(slot: number): boolean {
    return !this.#lastWrites.has(slot) && this.#file.isKnownAbsent(slot);
  }

  async read(slot: number): Promise<Found> {
    // The writer is told of a failure. The reader gets what is stored.
    await this.#lastWrites.get(slot)?.catch(() => {});
    const read = { slot, ...Promise.withResolvers<Found>() };
    this.#reads.push(read);
    if (!this.#isReading) void this.#readAll();
    return read.promise;
  }

  /** Takes the record before it is ready, so that writes keep their order and those made together commit together. */
  write(slot: number, record: Promise<ChunkRecord>): Promise<void> {
    const write = { slot, encoded: Promise.allSettled([record]), ...Promise.withResolvers<void>() };
    this.#writes.push(write);
    this.#lastWrites.set(slot, write.promise);
    if (!this.#isWriting) void this.#writeAll();
    return write.promise;
  }

  async #readAll(): Promise<void> {
    this.#isReading = true;
    while (this.#reads.length > 0) {
      await this.#turn(async () => {
        const group = this.#reads.splice(0, READS_A_TURN);
        try {
          const results = await this.#file.read(group.map(({ slot }) => slot));
          for (const [i, result] of results.entries()) {
            if (result.status === 'fulfilled') group[i]?.resolve(result.value);
            else group[i]?.reject(result.reason);
          }
        } catch (error) {
          for (const read of group) read.reject(error);
        }
      });
    }
    this.#isReading = false;
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    await setImmediate();
    while (this.#writes.length > 0) {
      const group: Write[] = [];
      const records = new Map<number, ChunkRecord>();
      const failures = new Map<Write, unknown>();
      // Writes that come while the first are being encoded join them.
      while (group.length < WRITES_A_COMMIT && this.#writes.length > 0) {
        const write = this.#writes.shift() as Write;
        group.push(write);
        const [result] = await write.encoded;
        if (result.status === 'fulfilled') records.set(write.slot, result.value);
        else failures.set(write, result.reason);
      }
      try {
        if (records.size > 0) await this.#turn(() => this.#file.commit(records));
      } catch (error) {
        for (const write of group) if (!failures.has(write)) failures.set(write, error);
      }
      for (const write of group) {
        if (this.#lastWrites.get(write.slot) === write.promise) this.#lastWrites.delete(write.slot);
        if (failures.has(write)) write.reject(failures.get(write));
        else write.resolve();
      }
    }
    this.#isWriting = false;
  }

  #turn(job: () => Promise<void>): Promise<void> {
    return this.#turns.run(() => this.#openFiles.run(job));
  }
}

import type { Gate } from './gate.ts';
import { slotOf } from './header.ts';
import type { ChunkRecord } from './record.ts';
import { Region } from './region.ts';
import { type Found, RegionFile, type RegionPlace } from './region-file.ts';

/** Each holds a header of 8 KiB. */
const MAX_IDLE_REGIONS = 256;

const keyOf = (x: number, z: number) => `${x >> 5},${z >> 5}`;

/** The regions of one world: those in use, and those used last. */
export class RegionFolder {
  readonly #place: RegionPlace;
  readonly #openFiles: Gate;
  readonly #busy = new Map<string, { region: Region; calls: number }>();
  /** The longest unused comes first. */
  readonly #idle = new Map<string, Region>();

  constructor(place: RegionPlace, openFiles: Gate) {
    this.#place = place;
    this.#openFiles = openFiles;
  }

  /** Answers from memory. False may only mean that the header has not been read. */
  isKnownAbsent(x: number, z: number): boolean {
    const key = keyOf(x, z);
    return (this.#idle.get(key) ?? this.#busy.get(key)?.region)?.isKnownAbsent(slotOf(x, z)) ?? false;
  }

  read(x: number, z: number): Promise<Found> {
    return this.#use(x, z, (region) => region.read(slotOf(x, z)));
  }

  write(x: number, z: number, record: Promise<ChunkRecord>): Promise<void> {
    return this.#use(x, z, (region) => region.write(slotOf(x, z), record));
  }

  async #use<T>(x: number, z: number, call: (region: Region) => Promise<T>): Promise<T> {
    const key = keyOf(x, z);
    const use = this.#busy.get(key) ?? {
      region: this.#idle.get(key) ?? new Region(new RegionFile(this.#place, x >> 5, z >> 5), this.#openFiles),
      calls: 0,
    };
    this.#idle.delete(key);
    this.#busy.set(key, use);
    use.calls++;
    try {
      return await call(use.region);
    } finally {
      if (--use.calls === 0) {
        this.#busy.delete(key);
        this.#idle.set(key, use.region);
        if (this.#idle.size > MAX_IDLE_REGIONS) this.#idle.delete(this.#idle.keys().next().value as string);
      }
    }
  }
}

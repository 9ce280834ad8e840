import * as fs from 'node:fs/promises';
import { NbtError } from '../nbt/index.ts';
import { SLOTS } from '../regions/header.ts';
import { type ChunkRecord, Damage, Refusal } from '../regions/record.ts';
import { type Found, RegionFile, type RegionPlace } from '../regions/region-file.ts';

const READS_AT_ONCE = 8;

export interface ChunkTrouble {
  readonly x: number;
  readonly z: number;
  readonly kind: 'damaged' | 'refused';
  readonly cause: string;
}

const keepNothing = async (): Promise<string> => '';
const readOnly = (dir: string): RegionPlace => ({
  disk: fs,
  dir,
  aside: { keepChunk: keepNothing, keepRegion: keepNothing },
  log: console,
});

/**
 * Shows `visit` each chunk of a region, as the server would find it, and gives those that it could not read. `visit`
 * throws before it takes note of anything, or not at all.
 */
export async function walkRegion(
  { dir, x: regionX, z: regionZ }: { dir: string; x: number; z: number },
  visit: (record: ChunkRecord, x: number, z: number) => void,
): Promise<ChunkTrouble[]> {
  const open = (): RegionFile => new RegionFile(readOnly(dir), regionX, regionZ);

  function take(slot: number, result: PromiseSettledResult<Found>): ChunkTrouble | undefined {
    const [x, z] = [regionX * 32 + (slot & 31), regionZ * 32 + (slot >> 5)];
    try {
      if (result.status === 'rejected') throw result.reason;
      if (result.value.kind === 'damaged') throw new Damage(result.value.cause);
      if (result.value.kind === 'record') visit(result.value.record, x, z);
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return { x, z, kind: 'refused', cause: error.message };
      if (error instanceof Damage || error instanceof NbtError) return { x, z, kind: 'damaged', cause: error.message };
      throw error;
    }
  }

  const troubles: ChunkTrouble[] = [];
  let file = open();
  for (let first = 0; first < SLOTS.length; first += READS_AT_ONCE) {
    const slots = SLOTS.slice(first, first + READS_AT_ONCE).filter((slot) => !file.isKnownAbsent(slot));
    if (slots.length === 0) continue;
    for (const [index, result] of (await file.read(slots)).entries()) {
      const slot = slots[index] as number;
      let trouble = take(slot, result);
      if (trouble?.kind === 'damaged') {
        // A running server may have moved the chunk since the header was read, and used its sectors for another.
        file = open();
        trouble = take(slot, (await file.read([slot]))[0] as PromiseSettledResult<Found>);
      }
      if (trouble) troubles.push(trouble);
    }
  }
  return troubles;
}

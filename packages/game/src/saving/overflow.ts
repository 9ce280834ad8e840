import type { BlockEntity, StoredChunk } from '@yeow/storage';

const MIB = 2 ** 20;

/** For a chunk's block entities, of the 32 MiB that its region takes. */
export const ROOM_BYTES = 30 * MIB;
/** For a second attempt. Items can grow severalfold on their way into a chunk of an older version. */
export const SURE_ROOM_BYTES = 4 * MIB;

/** The keys of the largest entities, without which the others fit. */
export function overflowOf(entities: ReadonlyMap<number, BlockEntity>, roomBytes: number): Set<number> {
  const keys = new Set<number>();
  let excessBytes = entities.values().reduce((sum, { saved }) => sum + saved.length, -roomBytes);
  if (excessBytes <= 0) return keys;
  for (const [key, { saved }] of [...entities].sort(([, a], [, b]) => b.saved.length - a.saved.length)) {
    if (excessBytes <= 0) break;
    keys.add(key);
    excessBytes -= saved.length;
  }
  return keys;
}

export function without(chunk: StoredChunk, overflow: ReadonlySet<number>): StoredChunk {
  if (overflow.size === 0) return chunk;
  return { ...chunk, blockEntities: new Map(chunk.blockEntities.entries().filter(([key]) => !overflow.has(key))) };
}

import { workerData } from 'piscina';
import { NbtError } from '../nbt/index.ts';
import { deflate, inflate } from '../regions/compression.ts';
import { type ChunkRecord, Damage, Refusal } from '../regions/record.ts';
import { BlockStates } from './block-states.ts';
import { type ChunkPlace, readChunk } from './read-chunk.ts';
import type { Environment, StoredChunk } from './stored-chunk.ts';
import { writeChunk } from './write-chunk.ts';

export { readEntityRegion } from '../entities/read-region.ts';

export type Decoded =
  | { readonly kind: 'stored'; readonly chunk: StoredChunk }
  | { readonly kind: 'absent' }
  | { readonly kind: 'damaged' | 'refused'; readonly cause: string };

const states = new BlockStates(workerData);

export function decode({ record, place }: { record: ChunkRecord; place: ChunkPlace }): Decoded {
  try {
    const chunk = readChunk(inflate(record), place, states);
    return chunk ? { kind: 'stored', chunk } : { kind: 'absent' };
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', cause: error.message };
    if (error instanceof Damage || error instanceof NbtError) return { kind: 'damaged', cause: error.message };
    // A fault of ours is no reason to make the chunk anew.
    throw error;
  }
}

export function encode({ chunk, environment }: { chunk: StoredChunk; environment: Environment }): ChunkRecord {
  return deflate(writeChunk(chunk, environment, states));
}

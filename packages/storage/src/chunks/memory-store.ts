import type { ChunkStore, StoredChunk } from './stored-chunk.ts';

/** For a game without a disk. */
export function memoryChunkStore(): ChunkStore {
  const chunks = new Map<string, StoredChunk>();
  return {
    async read(x, z) {
      const chunk = chunks.get(`${x},${z}`);
      // The reader will change the arrays.
      return chunk ? { kind: 'stored', chunk: structuredClone(chunk) } : { kind: 'absent' };
    },
    has: async (x, z) => chunks.has(`${x},${z}`),
    async write(chunk) {
      chunks.set(`${chunk.x},${chunk.z}`, chunk);
    },
    async close() {},
  };
}

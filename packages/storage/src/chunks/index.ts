export type { Disk } from '../regions/disk.ts';
export { chunkStores } from './chunk-stores.ts';
export { memoryChunkStore } from './memory-store.ts';
export * from './stored-chunk.ts';

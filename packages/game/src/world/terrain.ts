import { Piscina } from 'piscina';
import type { Materials } from '../materials/materials.ts';
import type { ChunkData } from './chunk.ts';

/** Where chunks come from. It must give the same chunk each time, because untouched ones are dropped. */
export interface TerrainSource {
  generate(chunkX: number, chunkZ: number): Promise<ChunkData>;
  close(): Promise<void>;
}

const IDLE_EXIT_MS = 10_000;

export function flatLayers(materials: Materials): number[] {
  return ['bedrock', 'dirt', 'dirt', 'grass_block'].map((name) => materials.block(name).defaultState);
}

/** Generates on one thread, which starts with the first request and exits when there have been none for a while. */
export function pooledTerrain(layers: readonly number[]): TerrainSource {
  const pool = new Piscina<readonly number[], ChunkData>({
    filename: new URL('./flat-terrain.ts', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_EXIT_MS,
    // A chunk is quicker to make than to ask for, so the thread is kept supplied.
    concurrentTasksPerWorker: 64,
    recordTiming: false,
  });
  // A thread that dies with work to do rejects that work. One that dies idle is replaced by the next request.
  pool.on('error', () => {});
  return { generate: () => pool.run(layers), close: () => pool.destroy() };
}

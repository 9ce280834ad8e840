import type { SectionBiomes } from '@yeow/storage';
import type { ChunkData } from '../world/chunk.ts';

/** A chunk as it is before anyone builds in it. The arrays of `sections` are the receiver's to change. */
export interface Land {
  readonly sections: ChunkData;
  readonly biomes: readonly SectionBiomes[];
}

/** Where chunks come from. It must give the same chunk each time, because untouched ones are not stored. */
export interface TerrainSource {
  /** Sections alone are plains. */
  generate(chunkX: number, chunkZ: number): Promise<ChunkData | Land>;
  close(): Promise<void>;
}

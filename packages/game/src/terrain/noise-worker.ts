// The terrain pool's thread runs this file. It imports no game data, so that it starts fast and stays small.
import type { Environment } from '@yeow/storage';
import { workerData } from 'piscina';
import type { BlockPosition } from '../world/dimensions.ts';
import { noiseChunk } from './noise-chunk.ts';
import { Relief } from './relief.ts';
import type { Land } from './source.ts';
import { drySpot } from './spawn.ts';

export interface NoiseWorld {
  readonly seed: bigint;
  readonly environment: Environment;
}

export interface ChunkJob extends NoiseWorld {
  readonly chunkX: number;
  readonly chunkZ: number;
}

/** Requests come in runs for one world, and a relief takes about as long to set up as a chunk to make. */
let latest: Relief | undefined;

function reliefOf({ seed, environment }: NoiseWorld): Relief {
  if (latest?.seed !== seed || latest.environment !== environment) latest = new Relief(seed, environment);
  return latest;
}

export function land(job: ChunkJob): Land {
  return noiseChunk(reliefOf(job), job.chunkX, job.chunkZ, workerData);
}

export function spawn(world: NoiseWorld): BlockPosition {
  return drySpot(reliefOf(world));
}

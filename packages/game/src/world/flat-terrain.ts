// The terrain pool's worker runs this file. It imports no game data, so that a thread starts fast and stays small.
import type { ChunkData } from './chunk.ts';
import { SECTION_COUNT, SECTION_VOLUME } from './dimensions.ts';

/** Makes a chunk of level layers, given as states from the bottom of the world up, with air (state 0) above. */
export default function flatChunk(layers: readonly number[]): ChunkData {
  return Array.from({ length: SECTION_COUNT }, (_, index) => {
    const own = layers.slice(index * 16, index * 16 + 16);
    if (own.length === 0) return 0;
    const states = new Uint16Array(SECTION_VOLUME);
    for (const [y, state] of own.entries()) states.fill(state, y * 256, (y + 1) * 256);
    return states;
  });
}

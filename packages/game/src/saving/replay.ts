import type { Log } from '@yeow/catalogue';
import type { ChunkPosition } from '@yeow/storage';
import type { World } from '../world/world.ts';
import type { SaveTrouble } from './save-trouble.ts';

/** In memory at once. */
const CHUNKS_PER_GROUP = 64;

/**
 * Loads and saves the chunks that have rows, which brings their regions up to date. Nothing depends on its success:
 * a chunk that it does not get to has its rows applied whenever it is loaded.
 */
export async function replayRows(
  world: World,
  positions: readonly ChunkPosition[],
  { trouble, log }: { readonly trouble: SaveTrouble; readonly log: Log },
): Promise<void> {
  const { name, chunks, saver, rows } = world;
  rows.expect(positions);
  let [recovered, unreadable] = [0, 0];
  for (let start = 0; start < positions.length; start += CHUNKS_PER_GROUP) {
    const loads = positions
      .slice(start, start + CHUNKS_PER_GROUP)
      // A failure to load has been logged.
      .map(({ chunkX, chunkZ }) => chunks.onArrival(chunkX, chunkZ, (chunk) => chunk).catch(() => undefined));
    const loaded = (await Promise.all(loads)).filter((chunk) => chunk !== undefined);
    const readable = loaded.filter(({ refusal }) => refusal === undefined);
    unreadable += loads.length - readable.length;
    const countRows = (): number => readable.reduce((sum, chunk) => sum + (chunk.rows?.size ?? 0), 0);
    const rowsBefore = countRows();
    await Promise.allSettled(readable.map((chunk) => trouble.watch(saver.save(chunk))));
    recovered += rowsBefore - countRows();
    if (!readable.every(({ isSaved }) => isSaved)) break;
    for (const chunk of loaded) chunks.drop(chunk);
  }
  if (recovered > 0) log.info(`Recovered ${recovered} of ${name}'s blocks, which changed after it was last saved.`);
  if (unreadable > 0) {
    log.warn(`${unreadable} of ${name}'s chunks cannot be read, so their latest changes stay in yeow.sqlite.`);
  }
}

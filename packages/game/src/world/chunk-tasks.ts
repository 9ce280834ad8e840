import type { GameTasks } from '@yeow/catalogue';
import { andThen } from '../actions/eventually.ts';
import type { Materials } from '../materials/materials.ts';
import { explained } from '../saving/explained.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Chunk } from './chunk.ts';
import { MIN_Y, SECTION_VOLUME } from './dimensions.ts';
import { toBase64 } from './packed.ts';
import type { World } from './world.ts';

export function chunkTasks(worlds: Worlds, materials: Materials) {
  /** By state: the place of its type in `server.getBlocks`. */
  const typeIndices = new Uint16Array(materials.airStates.length);
  for (const [index, type] of materials.blocks.entries()) typeIndices.fill(index, type.firstState, type.lastState + 1);

  const snapshot = ({ minY, maxY }: World, chunk: Chunk): Uint16Array => {
    const sections = chunk.sections.slice((minY - MIN_Y) / 16, (maxY + 1 - MIN_Y) / 16);
    const types = new Uint16Array(sections.length * SECTION_VOLUME);
    for (const [index, { data }] of sections.entries()) {
      const own = types.subarray(index * SECTION_VOLUME, (index + 1) * SECTION_VOLUME);
      if (typeof data === 'number') own.fill(typeIndices[data] as number);
      else for (let cell = 0; cell < SECTION_VOLUME; cell++) own[cell] = typeIndices[data[cell] as number] as number;
    }
    return types;
  };

  return {
    'world.getChunkAt': ({ world: name, x, z }) => {
      const world = worlds.get(name);
      return world.chunks.use(x, z, () => ({ x, z, world: world.name }));
    },
    'world.isChunkLoaded': ({ world, x, z }) => worlds.get(world).chunks.peek(x, z) !== undefined,
    'world.isChunkGenerated': ({ world: name, x, z }) => {
      const { chunks, folder } = worlds.get(name);
      return chunks.peek(x, z) !== undefined || explained(folder.chunks.has(x, z));
    },
    'world.loadChunk': ({ world: name, x, z }, caller) => {
      const { chunks, retention, level } = worlds.get(name);
      return chunks.use(x, z, (chunk) => {
        retention.hold(chunk, caller);
        // An empty chunk that was stored would stay empty for a server that has the world's own generator.
        if (chunk.isFresh && level.terrain.kind !== 'foreign') chunk.markUnsaved();
        return true;
      });
    },
    'world.unloadChunk': ({ world: name, x, z }, caller) => {
      const { chunks, retention } = worlds.get(name);
      const chunk = chunks.peek(x, z);
      return chunk ? explained(retention.release(chunk, caller)) : true;
    },
    'chunk.getSnapshot': ({ world: name, x, z }) => {
      const world = worlds.get(name);
      const { minY, maxY } = world;
      const types = world.chunks.use(x, z, (chunk) => snapshot(world, chunk));
      return andThen(types, (data) => ({ data: toBase64(data), minY, height: maxY + 1 - minY }));
    },
    'chunk.getTopSnapshot': ({ world: name, x, z, withHeight }) => {
      const { chunks, minY } = worlds.get(name);
      return chunks.use(x, z, (chunk) => {
        const heights = new Int16Array(256).map((_, column) =>
          Math.max(minY - 1, chunk.highest(column & 15, column >> 4, materials.surfaceStates)),
        );
        const types = Uint16Array.from(heights, (y, column) => {
          return typeIndices[y < minY ? 0 : chunk.get(column & 15, y, column >> 4)] as number;
        });
        return withHeight ? { data: toBase64(types), height: toBase64(heights) } : { data: toBase64(types) };
      });
    },
  } satisfies Partial<GameTasks>;
}

import type { TaskFamily } from '../../declare.ts';
import { bool, int, object, optional, withDefault } from '../../shapes.ts';
import { base64, chunkPosition, world } from './values.ts';

export const chunkTasks = {
  'world.getChunkAt': {
    doc: 'Loads a chunk. This task and those below take chunk coordinates.',
    params: chunkPosition,
    result: object({ x: int, z: int, world }),
  },
  'world.isChunkLoaded': { doc: 'Whether a chunk is in memory.', params: chunkPosition, result: bool },
  'world.isChunkGenerated': { doc: 'Whether a chunk is in memory or on disk.', params: chunkPosition, result: bool },
  'world.loadChunk': {
    doc: 'Loads a chunk, and keeps it until `world.unloadChunk`. Of more than 4,096 in a world, the oldest is let go.',
    params: chunkPosition,
    result: bool,
  },
  'world.unloadChunk': {
    doc: 'Saves and unloads a chunk. False if a player sees it, another plugin keeps it, or it is at the spawn.',
    params: chunkPosition,
    result: bool,
  },
  'chunk.getSnapshot': {
    doc:
      'The type of every block, as 16-bit little-endian indices into `server.getBlocks`. A block is at ' +
      '`((y - minY) * 16 + z) * 16 + x`.',
    params: chunkPosition,
    result: object({ data: base64, minY: int, height: int }),
  },
  'chunk.getTopSnapshot': {
    doc: 'The same for the highest block of each column, at `z * 16 + x`. `height` has their y, signed.',
    params: { ...chunkPosition, withHeight: withDefault(bool, false) },
    result: object({ data: base64, height: optional(base64) }),
  },
} as const satisfies TaskFamily<'world' | 'chunk'>;

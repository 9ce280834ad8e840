/** How a plugin's or a script's thread is measured against its memory limit. */
import { getHeapStatistics, type HeapInfo } from 'node:v8';
import type { ResourceLimits } from 'node:worker_threads';

/** A thread near its limit is made to collect its garbage no more often than this. */
export const COLLECTION_REST_MS = 1000;

/** Garbage alone hardly reaches this, so a thread that has is stopped without waiting for a collection. */
export function ceilingMb(limitMb: number): number {
  return Math.max(2.5 * limitMb, limitMb + 192);
}

/** V8's own limits. Reaching them can abort the whole process, so they lie far above the one that is enforced. */
export function heapLimits(limitMb: number): ResourceLimits {
  return {
    // From 2 GiB on, V8 lets a heap grow to four times its live size between collections, and below to twice.
    maxOldGenerationSizeMb: Math.max(2000, 4 * limitMb),
    // It keeps a busy thread's memory small.
    maxYoungGenerationSizeMb: 48,
  };
}

/** Heap and buffers, garbage included. */
export function usedMb(heap: HeapInfo = getHeapStatistics()): number {
  return Math.round((heap.used_heap_size + heap.external_memory) / 2 ** 20);
}

/** What this thread holds, with no garbage. The thread stands still meanwhile, so that it can make none. */
export async function heldMb(): Promise<number> {
  // Few threads ever get here, and loading the inspector would slow the start of all.
  const session = new (process.getBuiltinModule('node:inspector/promises').Session)();
  session.connect();
  try {
    await session.post('HeapProfiler.collectGarbage');
    return usedMb();
  } finally {
    session.disconnect();
  }
}

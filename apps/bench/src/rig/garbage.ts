import { Session } from 'node:inspector/promises';

/** A full collection of the main thread's heap. */
export async function collectGarbage(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}

/** The ways of calling that are compared. The plugin and the comlink baseline run this same code. */

export interface Tally {
  readonly calls: number;
  readonly ms: number;
}

/** Runs `round`, which makes `size` calls, again and again until the time is up. */
export async function repeat(forMs: number, size: number, round: () => Promise<unknown>): Promise<Tally> {
  const startMs = Date.now();
  let calls = 0;
  do {
    await round();
    calls += size;
  } while (Date.now() - startMs < forMs);
  return { calls, ms: Date.now() - startMs };
}

/** Makes `size` calls without awaiting any, and resolves when all are answered. */
export function burst(size: number, call: () => Promise<unknown>): Promise<unknown> {
  return Promise.all(Array.from({ length: size }, call));
}

export const BURST_SIZE = 1000;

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

export interface Build {
  /** A multiple of `BURST_SIZE`. */
  readonly count: number;
  readonly wool: string;
}

/** Each has another colour than the one before, so that every write changes a block. The first is a warm-up. */
export const BUILDS: readonly Build[] = [
  { count: 10_000, wool: 'white_wool' },
  ...['red', 'lime', 'blue'].map((colour) => ({ count: 100_000, wool: `${colour}_wool` })),
];

/** The nth block of a build: layers of 64 by 64, in the air over the spawn of either server. */
export function blockOf(n: number): [x: number, y: number, z: number] {
  return [(n & 63) - 32, 16 + (n >> 12), ((n >> 6) & 63) - 32];
}

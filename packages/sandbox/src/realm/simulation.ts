/** The time and the chance that a test gives to a plugin or a script. */
export interface Simulation {
  /** One number in shared memory: milliseconds since 1970. */
  readonly dateMs: Float64Array;
  readonly seed: number;
}

/** Code that reads the time this often while it stands still is taken to be waiting for it. */
const PATIENT_READS = 1_000_000;
const READS_PER_MS = 1000;

/** Reads the simulated date. For a loop that spins until some time has come, it moves on by itself, and never back. */
export function steadyClock({ dateMs }: Simulation): () => number {
  let lastMs = 0;
  let reads = 0;
  return () => {
    const givenMs = dateMs[0] as number;
    if (givenMs > lastMs) [lastMs, reads] = [givenMs, 0];
    else if (++reads > PATIENT_READS && reads % READS_PER_MS === 0) lastMs++;
    return lastMs;
  };
}

/** Has `Date` and `Math.random` answer from these. Evaluated in the realm. */
export function installSimulation(clock: () => number, random: () => number): void {
  const now = (): number => Math.floor(clock());
  Math.random = () => random();
  Date.now = now;
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    apply: (Real) => new Real(now()).toString(),
    construct: (Real, args, target) => Reflect.construct(Real, args.length > 0 ? args : [now()], target),
  }) as DateConstructor;
}

/** Numbers from 0 up to 1, the same for the same text: a counter, through MurmurHash3's finaliser. */
export function seededRandom(seed: string): () => number {
  const scramble = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let state = Buffer.from(seed).reduce((hash, byte) => scramble(hash + byte + 1), 0);
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) / 2 ** 32;
  };
}

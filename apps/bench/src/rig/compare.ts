import type { Tally } from '../plugin/src/loops.ts';

const WARM_UP_MS = 500;
const ROUNDS = 5;
const ROUND_MS = 1000;

export type Contender = (forMs: number) => Promise<Tally>;

/** Medians over the rounds. */
export interface Speed {
  readonly perSecond: number;
  readonly mainThreadUs: number;
}

/** Gives the contenders turns, round after round, so that a machine's changing load falls on all of them alike. */
export async function compare<Name extends string>(contenders: Record<Name, Contender>): Promise<Record<Name, Speed>> {
  const entries = Object.entries<Contender>(contenders).map(([name, run]) => ({ name, run, rounds: [] as Speed[] }));
  for (const { run } of entries) await run(WARM_UP_MS);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, rounds } of entries) {
      const before = process.threadCpuUsage();
      const { calls, ms } = await run(ROUND_MS);
      const { user, system } = process.threadCpuUsage(before);
      rounds.push({ perSecond: (calls * 1000) / ms, mainThreadUs: (user + system) / calls });
    }
  }
  const medians = entries.map(({ name, rounds }) => {
    const median = (figure: keyof Speed): number =>
      percentile(
        rounds.map((round) => round[figure]),
        50,
      );
    return [name, { perSecond: median('perSecond'), mainThreadUs: median('mainThreadUs') }];
  });
  return Object.fromEntries(medians);
}

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

import { percentile } from '../rig/compare.ts';
import { startServer } from '../rig/server.ts';
import { tickRate } from '../rig/ticks.ts';
import { figure, type Row } from '../row.ts';

const FAULTS = ['spin', 'hoardObjects', 'hoardBuffers', 'hugeArray'] as const;
const PROBE_MS = 200;

/** One plugin hangs, or runs out of memory, until it is stopped and reloaded. Another makes single calls meanwhile. */
export async function faults(zip: string): Promise<Row[]> {
  let stops = 0;
  const onProblem = (message: string): void => {
    if (message.includes('bench0 has stopped')) stops++;
  };
  await using server = await startServer({ zip, copies: 2, onProblem });
  const firstTick = server.ticks.length;
  const waitsMs: number[] = [];
  for (const [index, fault] of FAULTS.entries()) {
    void server.run(fault, Number.POSITIVE_INFINITY);
    while (stops === index) waitsMs.push(...(await server.run('probe', PROBE_MS, 1)));
    await server.reload();
  }
  const detail = `median ${figure(percentile(waitsMs, 50))} ms over ${waitsMs.length} calls`;
  return [
    tickRate('Faults, tick rate', server.ticks.slice(firstTick)),
    {
      work: "Faults, another plugin's slowest call",
      value: percentile(waitsMs, 100),
      unit: ' ms',
      detail,
      target: { atMost: 50 },
    },
  ];
}

import { setTimeout as sleep } from 'node:timers/promises';
import { startVisitors, yeowAt } from '../rig/clients.ts';
import { collectGarbage } from '../rig/garbage.ts';
import { SETTLE_MS } from '../rig/resources.ts';
import { startServer } from '../rig/server.ts';
import { figure, type Row } from '../row.ts';

const VIEW_DISTANCE = 4;
/** After how many hops memory is read. */
const STOPS = [15, 150, 300];

interface Memory {
  readonly liveMb: number;
  readonly residentMb: number;
}

async function settledMemory(): Promise<Memory> {
  await sleep(SETTLE_MS);
  await collectGarbage();
  // Buffers and pages are freed by other threads, after the collection.
  await sleep(2000);
  const { heapUsed, external, rss } = process.memoryUsage();
  return { liveMb: (heapUsed + external) / 1e6, residentMb: rss / 1e6 };
}

/** A player is teleported from view to view in a line, and is sent each whole. As many chunks are in view at every stop. */
async function travel(zip: string, work: string, changes: boolean): Promise<Row[]> {
  await using server = await startServer({ zip, overrides: [`view-distance=${VIEW_DISTANCE}`] });
  const destination = yeowAt(server.port, VIEW_DISTANCE);
  using visitors = await startVisitors(destination);
  await visitors.ask('join', undefined);

  let hops = 0;
  async function memoryAfter(lastHop: number): Promise<Memory> {
    while (hops < lastHop) {
      await server.run('hop', ++hops);
      await visitors.ask('seeView', undefined);
      if (changes) await server.run('changeView', hops);
    }
    return settledMemory();
  }
  const readings: Memory[] = [];
  for (const stop of STOPS) readings.push(await memoryAfter(stop));

  const chunks = STOPS.map((count) => figure(count * destination.chunksInView)).join(', ');
  const growth = (name: string, key: keyof Memory): Row => {
    const values = readings.map((reading) => reading[key]);
    return {
      work: `${work}, growth in ${name}`,
      value: ((values.at(-1) as number) / (values[0] as number) - 1) * 100,
      unit: '%',
      detail: `${values.map((value) => figure(value)).join(', ')} MB after ${chunks} chunks`,
      target: { atMost: 10 },
    };
  };
  return [growth('resident memory', 'residentMb'), growth("the main thread's data", 'liveMb')];
}

export const travelOnly = (zip: string): Promise<Row[]> => travel(zip, 'Travel', false);
export const travelAndChange = (zip: string): Promise<Row[]> => travel(zip, 'Travel with changes', true);

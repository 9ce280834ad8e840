import { percentile } from '../rig/compare.ts';
import type { CrowdActions } from '../rig/crowd-process.ts';
import { startRemote } from '../rig/remote.ts';
import { startServer } from '../rig/server.ts';
import { tickRate } from '../rig/ticks.ts';
import { figure, type Row } from '../row.ts';

const CLIENTS = 20;
const MOBS = 2000;
/** Mobs that stand cost next to nothing, so with more of those the figures would mean nothing. */
const MIN_MOVING = 0.9;
/** Long enough for each mob to be given its first errand. */
const WARM_UP_MS = 8000;
const MEASURE_MS = 24_000;

/** Zombies walk across a field with walls, in the view of every client. Then ten times as many do. */
export async function entities(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip, overrides: [`max-players=${CLIENTS}`, 'view-distance=5'] });
  using crowd = await startRemote<CrowdActions>(new URL('../rig/crowd-process.ts', import.meta.url), [
    `${server.port}`,
  ]);
  await crowd.ask('join', CLIENTS);
  while ((await crowd.ask('takeReceived', 500)).packets > 2 * CLIENTS);
  await crowd.ask('wander', 50);

  async function measure(count: number) {
    await server.run('spawnMobs', count);
    await server.run('driveMobs', WARM_UP_MS);
    await crowd.ask('takeReceived', 0);
    const first = server.ticks.length;
    await server.run('driveMobs', MEASURE_MS);
    const ticks = server.ticks.slice(first);
    const { bytes } = await crowd.ask('takeReceived', 0);
    const moving = await server.run('shareMoving', 0);
    if (moving < MIN_MOVING) throw new Error(`Only ${figure(100 * moving)}% of ${count} mobs were moving.`);
    const stepsMs = ticks.map(({ stepMs }) => stepMs);
    const meanOf = (all: number[]): number => all.reduce((sum, ms) => sum + ms, 0) / all.length;
    const flushMs = meanOf(ticks.map((tick) => tick.flushMs));
    const sent = `${figure(bytes / CLIENTS / MEASURE_MS)} kB/s to each client`;
    const detail = `mean ${figure(meanOf(stepsMs))} ms, flush ${figure(flushMs)} ms; ${figure(100 * moving)}% moving; ${sent}`;
    return { ticks, p99Ms: percentile(stepsMs, 99), costMs: meanOf(stepsMs) + flushMs, detail };
  }

  const usual = await measure(MOBS);
  const tenfold = await measure(10 * MOBS);
  const work = `${figure(MOBS)} walking mobs and ${CLIENTS} clients`;
  const rate = tickRate('', tenfold.ticks);
  return [
    tickRate(`${work}: tick rate`, usual.ticks),
    { work: `${work}: game step, p99`, value: usual.p99Ms, unit: ' ms', detail: usual.detail, target: { atMost: 10 } },
    {
      work: 'Ten times the mobs: step and flush',
      value: tenfold.costMs / usual.costMs,
      unit: 'x',
      detail: `${tenfold.detail}; ${rate.value} ticks/s, ${rate.detail}`,
      target: { atMost: 12 },
    },
  ];
}

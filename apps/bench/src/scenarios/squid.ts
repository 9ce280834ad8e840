import { setTimeout as sleep } from 'node:timers/promises';
import type { TickReport } from '@yeow/engine';
import { BUILDS } from '../plugin/src/loops.ts';
import { startVisitors, type Visitors, yeowAt } from '../rig/clients.ts';
import { percentile } from '../rig/compare.ts';
import { startServer } from '../rig/server.ts';
import { startSquid } from '../rig/squid.ts';
import { tickRate } from '../rig/ticks.ts';
import { figure, type Row } from '../row.ts';

const VIEW_DISTANCE = 8;
const JOIN_ROUNDS = 5;
const REST_MS = 1000;

const median = (values: readonly number[]): number => percentile(values, 50);

/** Both servers, each with a process of clients that have yet to join. */
async function startBoth(zip: string, rigs: AsyncDisposableStack) {
  const yeow = rigs.use(await startServer({ zip, overrides: [`view-distance=${VIEW_DISTANCE}`] }));
  const squid = rigs.use(await startSquid(VIEW_DISTANCE));
  const yeowView = yeowAt(yeow.port, VIEW_DISTANCE);
  return {
    yeow,
    squid,
    views: `${yeowView.chunksInView} chunks against ${squid.chunksInView}`,
    atYeow: rigs.use(await startVisitors(yeowView)),
    atSquid: rigs.use(await startVisitors(squid)),
    /** Neither is timed while the other has work left. */
    rest: () => Promise.all([sleep(REST_MS), squid.ask('rest', undefined)]),
  };
}

function faster(work: string, yeowMs: number, squidMs: number, atLeast: number, more: string): Row {
  const detail = `${figure(yeowMs)} ms; flying-squid ${figure(squidMs)} ms; ${more}`;
  return { work, value: squidMs / yeowMs, unit: 'x', detail, target: { atLeast } };
}

/** From telling a plugin to build until a client has been sent every block. */
export async function squidBlocks(zip: string): Promise<Row[]> {
  await using rigs = new AsyncDisposableStack();
  const { yeow, squid, atYeow, atSquid, rest } = await startBoth(zip, rigs);
  await Promise.all([atYeow.ask('join', undefined), atSquid.ask('join', undefined)]);

  async function timed<T>(visitors: Visitors, count: number, build: () => Promise<T>): Promise<[number, T]> {
    await rest();
    const startMs = performance.now();
    const [endMs, result] = await Promise.all([
      visitors.ask('seeBlocks', count).then(() => performance.now()),
      build(),
    ]);
    return [endMs - startMs, result];
  }

  const rounds = [];
  for (const [index, build] of BUILDS.entries()) {
    const [yeowMs, ticks] = await timed(atYeow, build.count, async (): Promise<TickReport[]> => {
      // From the tick before to one after, so that a stall at either end counts.
      const firstTick = yeow.ticks.length - 1;
      await yeow.run('build', index);
      await sleep(100);
      return yeow.ticks.slice(firstTick);
    });
    const [squidMs, squidTicks] = await timed(atSquid, build.count, () => squid.ask('build', build));
    if (index > 0) rounds.push({ yeowMs, squidMs, squidTicks, rate: tickRate('The same, lowest tick rate', ticks) });
  }

  const squidRate = median(rounds.map(({ squidTicks, squidMs }) => (squidTicks * 1000) / squidMs));
  return [
    faster(
      '100,000 blocks until seen, against flying-squid',
      median(rounds.map(({ yeowMs }) => yeowMs)),
      median(rounds.map(({ squidMs }) => squidMs)),
      20,
      `it ran ${figure(squidRate)} ticks/s`,
    ),
    rounds.map(({ rate }) => rate).reduce((lowest, rate) => (rate.value < lowest.value ? rate : lowest)),
  ];
}

/** The first player has the terrain made, and stays. So it is in memory, on both servers, for those who follow. */
export async function squidJoin(zip: string): Promise<Row[]> {
  await using rigs = new AsyncDisposableStack();
  const { atYeow, atSquid, views, rest } = await startBoth(zip, rigs);

  const yeowMs: number[] = [];
  const squidMs: number[] = [];
  for (let round = 0; round <= JOIN_ROUNDS; round++) {
    for (const [visitors, tookMs] of [[atYeow, yeowMs] as const, [atSquid, squidMs] as const]) {
      await rest();
      tookMs.push(await visitors.ask('join', undefined));
      if (round > 0) await visitors.ask('leave', undefined);
    }
  }

  const [yeowFirstMs = 0, ...yeowLaterMs] = yeowMs;
  const [squidFirstMs = 0, ...squidLaterMs] = squidMs;
  return [
    faster('Joining a new world, against flying-squid', yeowFirstMs, squidFirstMs, 2, views),
    faster('Joining where chunks are loaded, against it', median(yeowLaterMs), median(squidLaterMs), 2, views),
  ];
}

import { type Clients, joinClients } from '../rig/clients.ts';
import { type Contender, compare, percentile } from '../rig/compare.ts';
import { startServer } from '../rig/server.ts';
import { tickRate } from '../rig/ticks.ts';
import { figure, type Row } from '../row.ts';

const BUDGET_MS = 20;
const FLOOD_MS = 10_000;

async function expectSeen(clients: Clients, written: number): Promise<void> {
  const seen = await clients.ask('countBlockChanges', written);
  if (seen !== written) throw new Error(`${written} blocks were written, and the client saw ${seen}.`);
}

export async function setBlockLoop(zip: string): Promise<Row[]> {
  await using rigs = new AsyncDisposableStack();
  async function contender(...overrides: string[]): Promise<Contender> {
    const server = rigs.use(await startServer({ zip, overrides }));
    const clients = rigs.use(await joinClients(server.port, 'watch'));
    return async (forMs) => {
      const tally = await server.run('setBlockLoop', forMs);
      await expectSeen(clients, tally.calls);
      return tally;
    };
  }

  const { on, off, bare } = await compare({
    on: await contender(),
    off: await contender('between-ticks=false'),
    bare: await contender('between-ticks=false', 'idle-spin-us=0'),
  });
  const seen = { unit: '/s', detail: 'a client saw every block', target: { atLeast: 10_000 } };
  return [
    { work: 'await setBlock loop', value: on.perSecond, ...seen },
    { work: 'await setBlock loop, between-ticks off', value: off.perSecond, ...seen },
    {
      work: 'The same, against no idle spin',
      value: off.perSecond / bare.perSecond,
      unit: 'x',
      detail: `${figure(bare.perSecond)}/s with idle-spin-us: 0`,
      target: { atLeast: 500 },
    },
  ];
}

/** One plugin sends 200,000 unawaited writes, over and over, while another makes single calls. */
export async function flood(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip, copies: 2 });
  using clients = await joinClients(server.port, 'watch');
  await expectSeen(clients, (await server.run('flood', 0)).calls);

  const firstTick = server.ticks.length;
  const [{ calls, ms }, waitsMs] = await Promise.all([server.run('flood', FLOOD_MS), server.run('probe', FLOOD_MS, 1)]);
  const ticks = server.ticks.slice(firstTick);
  await expectSeen(clients, calls);

  const pumpMs = ticks.map((tick) => tick.pumpMs);
  const spentTicks = pumpMs.filter((spentMs) => spentMs >= BUDGET_MS).length;
  return [
    {
      work: 'Flood, pump time p99',
      value: percentile(pumpMs, 99),
      unit: ' ms',
      detail: `${figure((calls * 1000) / ms)} blocks/s; budget spent in ${spentTicks} of ${ticks.length} ticks`,
      target: { atMost: BUDGET_MS + 1 },
    },
    tickRate('Flood, tick rate', ticks),
    {
      work: "Flood, another plugin's slowest call",
      value: percentile(waitsMs, 100),
      unit: ' ms',
      detail: `median ${figure(percentile(waitsMs, 50))} ms over ${waitsMs.length} calls`,
      target: { atMost: 50 },
    },
  ];
}

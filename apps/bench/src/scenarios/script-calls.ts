import { startBaseline } from '../rig/baseline.ts';
import { type Contender, compare, type Speed } from '../rig/compare.ts';
import { loadScripts, nextTicks } from '../rig/scripts.ts';
import { type BenchServer, startServer } from '../rig/server.ts';
import { figure, type Row } from '../row.ts';

/** In each of ten intervals. */
const READS = 100;
/** An interval takes a slot, and another while its point waits. */
const CALLBACKS = 250;
const IDLE_TICKS = 100_000;

/** Does one kind of work in each tick, from the script event `bench:<name>` until any other. */
const WORKLOADS = `
const overworld = world.getDimension('overworld');
let done = 0;
const starts = {
  reads: () => Array.from({ length: 10 }, () => system.runInterval(() => {
    for (let read = 0; read < ${READS}; read++) overworld.getBlock({ x: read & 15, y: -61, z: (read >> 4) & 15 });
    done += ${READS};
  })),
  callbacks: () => Array.from({ length: ${CALLBACKS} }, () => system.runInterval(() => void done++)),
  lone: () => [system.runInterval(() => void done++)],
};
let ids = [];
system.afterEvents.scriptEventReceive.subscribe(({ id }) => {
  for (const old of ids) system.clearRun(old);
  system.sendScriptEvent('done:count', String(done));
  done = 0;
  ids = starts[id.slice('bench:'.length)]?.() ?? [];
}, { namespaces: ['bench'] });`;

/** Charges a workload the whole of its ticks: the game's step, the scheduler and the hand-over too. */
function contender(server: BenchServer, name: string): Contender {
  const { host } = server.engine.game;
  const cue = (id: string): unknown => host.tasks['server.sendScriptEvent']({ id, message: '' }, { name: 'bench' });
  return async (forMs) => {
    const counts: number[] = [];
    using _counts = host.listen('scriptEvent', {
      judge: (_, soFar) => soFar,
      observe: ({ id, message }) => void (id === 'done:count' && counts.push(Number(message))),
    });
    const first = server.ticks.length + 1;
    cue(`bench:${name}`);
    await nextTicks(server, forMs / 50);
    cue('bench:stop');
    do await nextTicks(server, 1);
    while (counts.length < 2);
    return { calls: counts[1] as number, ms: server.ticks.slice(first).reduce((sum, { tookMs }) => sum + tookMs, 0) };
  };
}

function cost(work: string, script: Speed, comlink: Speed, atMost: number): Row {
  const detail = `${figure(1e6 / script.perSecond)} µs; comlink ${figure(1e6 / comlink.perSecond)} µs`;
  return { work, value: comlink.perSecond / script.perSecond, unit: 'x', detail, target: { atMost } };
}

export async function scriptCalls(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip, copies: 0 });
  const { scripts, game } = server.engine;
  const startMs = performance.now();
  for (let tick = 0; tick < IDLE_TICKS; tick++) {
    scripts.beginTick();
    scripts.phase();
    scripts.endTick();
  }
  const idleUs = ((performance.now() - startMs) * 1000) / IDLE_TICKS;

  await using baseline = startBaseline(game.host);
  await using _loaded = await loadScripts(server, { calls: WORKLOADS });
  const { getBlock, callbacks, lone, comlink } = await compare({
    getBlock: contender(server, 'reads'),
    callbacks: contender(server, 'callbacks'),
    lone: contender(server, 'lone'),
    comlink: (forMs) => baseline.run('awaitLoop', forMs),
  });
  return [
    cost("A script's getBlock", getBlock, comlink, 0.5),
    cost(`An empty callback, one of ${CALLBACKS}`, callbacks, comlink, 0.25),
    cost('An empty callback, alone in its tick', lone, comlink, 0.25),
    { work: 'No scripts: cost to a tick', value: idleUs, unit: ' µs', detail: '', target: { atMost: 1 } },
  ];
}

import { startBaseline } from '../rig/baseline.ts';
import { compare, type Speed } from '../rig/compare.ts';
import { contender, loadScripts } from '../rig/scripts.ts';
import { startServer } from '../rig/server.ts';
import { figure, type Row } from '../row.ts';

/** In each of ten intervals. */
export const READS = 100;
/** An interval takes a slot, and another while its point waits. */
export const CALLBACKS = 250;
const IDLE_TICKS = 100_000;

/** Does one kind of work in each tick, from the script event `bench:<name>` until any other. */
export const WORKLOADS = `
const overworld = world.getDimension('overworld');
let done = 0;
const starts = {
  reads: () => Array.from({ length: 10 }, () => system.runInterval(() => {
    for (let read = 0; read < ${READS}; read++) overworld.getBlock({ x: read & 15, y: -61, z: (read >> 4) & 15 });
    done += ${READS};
  })),
  writes: () => Array.from({ length: 10 }, () => system.runInterval(() => {
    const block = system.currentTick % 2 ? 'stone' : 'dirt';
    for (let write = 0; write < ${READS}; write++) overworld.setBlockType({ x: write & 15, y: -60, z: (write >> 4) & 15 }, block);
    done += ${READS};
  })),
  asks: () => Array.from({ length: 10 }, () => system.runInterval(() => {
    for (let ask = 0; ask < ${READS}; ask++) world.getDefaultSpawnLocation();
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
    getBlock: contender(server, 'bench:reads'),
    callbacks: contender(server, 'bench:callbacks'),
    lone: contender(server, 'bench:lone'),
    comlink: (forMs) => baseline.run('awaitLoop', forMs),
  });
  return [
    cost("A script's getBlock", getBlock, comlink, 0.5),
    cost(`An empty callback, one of ${CALLBACKS}`, callbacks, comlink, 0.25),
    cost('An empty callback, alone in its tick', lone, comlink, 0.25),
    { work: 'No scripts: cost to a tick', value: idleUs, unit: ' µs', detail: '', target: { atMost: 1 } },
  ];
}

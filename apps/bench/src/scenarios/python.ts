import { compare, percentile, type Speed } from '../rig/compare.ts';
import { growth, settledUse } from '../rig/resources.ts';
import { contender, loadScripts } from '../rig/scripts.ts';
import { type BenchServer, startServer } from '../rig/server.ts';
import { tickRate } from '../rig/ticks.ts';
import { figure, type Row } from '../row.ts';
import { CALLBACKS, READS, WORKLOADS } from './script-calls.ts';

const RUNS = 5;
const TIMED_RELOADS = 20;
const RELOADS = 100;
const EVENTS = 1_000_000;
/** Each event's wait takes one of the run's 512 slots. */
const BURST = 500;
/** These come before the first reading, so that code has been compiled and heaps have found their size. */
const WARM_RELOADS = 5;
const WARM_EVENTS = 50_000;

/** The twin of `WORKLOADS`. */
const PYTHON_WORKLOADS = `
overworld = world.get_dimension("overworld")
done, ids = 0, []

def read():
    global done
    for read in range(${READS}):
        overworld.get_block({"x": read & 15, "y": -61, "z": (read >> 4) & 15})
    done += ${READS}

def write():
    global done
    block = "stone" if system.current_tick % 2 else "dirt"
    for write in range(${READS}):
        overworld.set_block_type({"x": write & 15, "y": -60, "z": (write >> 4) & 15}, block)
    done += ${READS}

def ask():
    global done
    for _ in range(${READS}):
        world.get_default_spawn_location()
    done += ${READS}

def count():
    global done
    done += 1

starts = {"reads": [read] * 10, "writes": [write] * 10, "asks": [ask] * 10, "callbacks": [count] * ${CALLBACKS}}

@system.after_events.script_event_receive.subscribe(namespaces=["python"])
def on_cue(event):
    global done, ids
    for old in ids:
        system.clear_run(old)
    system.send_script_event("done:count", str(done))
    done, ids = 0, [system.run_interval(work) for work in starts.get(event.id.removeprefix("python:"), [])]`;

/** Each event brings what could be left behind: an object, a closure, a task and a future. */
const LISTENER = `
import asyncio, datetime
from dataclasses import dataclass

@dataclass
class Seen:
    count: int = 0

seen = Seen()

@system.after_events.script_event_receive.subscribe(namespaces=["storm"])
async def on_event(event):
    message = event.message
    system.clear_run(system.run(lambda: message))
    await system.wait_ticks(0)
    seen.count += 1
    if seen.count % ${BURST} == 0:
        system.send_script_event("done:count", str(seen.count))`;

export async function pythonCalls(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip, copies: 0 });
  await using _loaded = await loadScripts(server, { calls: WORKLOADS, 'twin.py': PYTHON_WORKLOADS });
  const rows: Row[] = [];
  const us = ({ perSecond }: Speed): string => `${figure(1e6 / perSecond)} µs`;
  const works = {
    reads: 'get_block',
    writes: 'set_block_type',
    asks: 'get_default_spawn_location',
    callbacks: 'empty callback',
  };
  for (const [name, work] of Object.entries(works)) {
    const { python, javascript } = await compare({
      python: contender(server, `python:${name}`),
      javascript: contender(server, `bench:${name}`),
    });
    const detail = `${us(python)}; JavaScript ${us(javascript)}`;
    const value = javascript.perSecond / python.perSecond;
    rows.push({ work: `Python's ${work}`, value, unit: 'x', detail, target: { atMost: 3 } });
  }
  return rows;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

async function reload({ engine }: BenchServer): Promise<void> {
  const answer = await engine.scripts.library?.operate('reload', 'first');
  if (!answer?.logged.some((line) => line.startsWith('Reloaded'))) throw new Error(JSON.stringify(answer));
}

const listeners = (count: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index === 0 ? 'first' : index}.py`, LISTENER]));

const residentMb = async (): Promise<number> => (await settledUse())['resident MB, once collected'];

export async function pythonStart(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip, copies: 0 });
  const noneMb = await residentMb();
  const firstTick = server.ticks.length;
  const firstMs = await timed(() => loadScripts(server, listeners(1)));
  const ticks = server.ticks.slice(firstTick);
  const oneMb = await residentMb();
  await loadScripts(server, listeners(RUNS));
  const eachMb = ((await residentMb()) - oneMb) / (RUNS - 1);

  const reloadsMs: number[] = [];
  const reloadTick = server.ticks.length;
  while (reloadsMs.length < TIMED_RELOADS) reloadsMs.push(await timed(() => reload(server)));
  const longestMs = Math.max(...[...ticks, ...server.ticks.slice(reloadTick)].map(({ tookMs }) => tookMs));
  const starts = `longest ${figure(Math.max(...reloadsMs))} ms; the first start took ${figure(firstMs)} ms`;
  const first = `the first, with the image and the compiled interpreter: ${figure(oneMb - noneMb)} MB`;
  return [
    {
      work: 'Reloading a Python script',
      value: percentile(reloadsMs, 50),
      unit: ' ms',
      detail: starts,
      target: { atMost: 1000 },
    },
    { work: 'Memory of a further run', value: eachMb, unit: ' MB', detail: first, target: { atMost: 150 } },
    tickRate('Tick rate during the first start', ticks),
    { work: 'Longest tick of any start', value: longestMs, unit: ' ms', detail: '', target: { atMost: 50 } },
  ];
}

/** A burst goes out as soon as the script has handled the last, so that none is lost. */
async function storm({ engine }: BenchServer, events: number): Promise<void> {
  const { host } = engine.game;
  let onHandled = (): void => {};
  using _counts = host.listen('scriptEvent', {
    judge: (_, soFar) => soFar,
    observe: ({ id }) => void (id === 'done:count' && onHandled()),
  });
  for (let sent = 0; sent < events; ) {
    await new Promise<void>((resolve) => {
      onHandled = resolve;
      for (const end = sent + BURST; sent < end; sent++) {
        host.tasks['server.sendScriptEvent']({ id: 'storm:x', message: `${sent}` }, { name: 'bench' });
      }
    });
  }
}

export async function pythonLeaks(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip, copies: 0 });
  await using _loaded = await loadScripts(server, listeners(1));
  for (let count = 0; count < WARM_RELOADS; count++) await reload(server);
  const beforeReloads = await settledUse();
  for (let count = 0; count < RELOADS; count++) await reload(server);
  const afterReloads = await settledUse();
  await storm(server, WARM_EVENTS);
  const beforeEvents = await settledUse();
  await storm(server, EVENTS);
  return [
    ...growth(`${RELOADS} reloads`, beforeReloads, afterReloads),
    ...growth('a million events', beforeEvents, await settledUse()),
  ];
}

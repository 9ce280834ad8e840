import { glob, open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startVisitors, yeowAt } from '../rig/clients.ts';
import { startServer } from '../rig/server.ts';
import { figure, type Row } from '../row.ts';

const CHUNKS = 2000;
/** Keeps all of them loaded, so that none is saved by being unloaded. */
const VIEW_DISTANCE = 24;
/** Long enough for the view to load and the changes to be made before the first autosave. */
const AUTOSAVE_SECONDS = 45;
const REST_MS = 3000;
/** A region file's second sector has, for each chunk, the second at which it was written. */
const SECTOR_BYTES = 4096;

async function countSaved(dir: string, sinceMs: number): Promise<number> {
  let saved = 0;
  for await (const path of glob('world/region/*.mca', { cwd: dir })) {
    await using file = await open(join(dir, path));
    const { buffer } = await file.read(Buffer.alloc(SECTOR_BYTES), 0, SECTOR_BYTES, SECTOR_BYTES);
    for (let at = 0; at < SECTOR_BYTES; at += 4) if ((buffer.readUInt32BE(at) + 1) * 1000 > sinceMs) saved++;
  }
  return saved;
}

export async function autosave(zip: string): Promise<Row[]> {
  const overrides = [`view-distance=${VIEW_DISTANCE}`, `autosave-seconds=${AUTOSAVE_SECONDS}`];
  await using server = await startServer({ zip, overrides });
  using visitors = await startVisitors(yeowAt(server.port, VIEW_DISTANCE));
  await visitors.ask('join', undefined);
  const changedAtMs = Date.now();
  await server.run('changeChunks', CHUNKS);
  await sleep(REST_MS);
  if ((await countSaved(server.dir, changedAtMs)) > 0) throw new Error('Saving began before it could be measured.');

  const firstTick = server.ticks.length;
  const beatsAtMs: number[] = [];
  using _heartbeat = setInterval(() => beatsAtMs.push(Date.now()), 1);
  const deadlineMs = Date.now() + 2000 * AUTOSAVE_SECONDS;
  let saved = 0;
  let quietUntilMs = Date.now();
  for (; saved < CHUNKS; saved = await countSaved(server.dir, changedAtMs)) {
    if (Date.now() > deadlineMs) throw new Error(`Only ${saved} of ${CHUNKS} chunks were saved.`);
    if (saved === 0) quietUntilMs = Date.now();
    await sleep(250);
  }
  const writingMs = Date.now() - quietUntilMs;
  await sleep(REST_MS);
  // A save begins a moment before its first chunk is on disk.
  const beats = beatsAtMs.filter((atMs) => atMs >= quietUntilMs - REST_MS);
  const stallMs = Math.max(...beats.map((atMs, index) => atMs - (beats[index - 1] ?? atMs)));

  const target = { unit: ' ms', target: { atMost: 50 } };
  return [
    {
      work: `Autosave of ${figure(CHUNKS)} chunks, slowest tick`,
      value: Math.max(...server.ticks.slice(firstTick).map(({ tookMs }) => tookMs)),
      detail: `${saved} chunks reached the disk within ${figure(writingMs / 1000)} s`,
      ...target,
    },
    {
      work: "The same, the main thread's longest stall",
      value: stallMs,
      detail: 'in a tick or between two, from 3 s before the save to 3 s after',
      ...target,
    },
  ];
}

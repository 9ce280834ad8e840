import { besideBareWorker } from '../rig/bare-worker.ts';
import { growth, settledUse } from '../rig/resources.ts';
import { startServer } from '../rig/server.ts';
import type { Row } from '../row.ts';

const RELOADS = 500;

export async function reload(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip });
  return [{ work: 'Reloading a small plugin', ...(await besideBareWorker(server.reload)), target: { atMost: 2 } }];
}

/** Each instance holds a file, a port, a timer, a service and a subscription when it is replaced. Linux only. */
export async function leaks(zip: string): Promise<Row[]> {
  await using server = await startServer({ zip });
  await server.run('occupy', 0);
  const before = await settledUse();
  for (let count = 0; count < RELOADS; count++) {
    await server.reload();
    await server.run('occupy', 0);
  }
  const after = await settledUse();
  return growth(`${RELOADS} reloads`, before, after);
}

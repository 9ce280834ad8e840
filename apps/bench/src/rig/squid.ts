import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Destination } from './clients.ts';
import { type Remote, startRemote } from './remote.ts';
import type { SquidActions } from './squid-process.ts';

const RELEASE = '1.12.0';
const CACHE = resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), `yeow/flying-squid-${RELEASE}`);

export interface Squid extends Destination, Pick<Remote<SquidActions>, 'ask'>, AsyncDisposable {}

/** Installs flying-squid into the user's cache, unless it is there. An interrupted install is not marked ready. */
export async function installSquid(): Promise<void> {
  const marker = join(CACHE, 'ready');
  if (existsSync(marker)) return;
  console.error(`Installing flying-squid ${RELEASE} once, into ${CACHE}`);
  await mkdir(CACHE, { recursive: true });
  const args = ['install', '--prefix', '.', '--ignore-scripts', '--no-audit', '--no-fund', `flying-squid@${RELEASE}`];
  await promisify(execFile)('npm', args, { cwd: CACHE, shell: process.platform === 'win32' });
  await writeFile(marker, '');
}

/** Starts flying-squid in a process of its own, with a new flat world on disk. */
export async function startSquid(viewDistance: number): Promise<Squid> {
  await using resources = new AsyncDisposableStack();
  const dir = await mkdtemp(join(tmpdir(), 'yeow-bench-'));
  resources.defer(() => rm(dir, { recursive: true, maxRetries: 5 }));
  const program = new URL('squid-process.ts', import.meta.url);
  const { ask } = resources.use(await startRemote<SquidActions>(program, [CACHE, dir, String(viewDistance)]));
  const address = await ask('address', undefined);
  const kept = resources.move();
  return {
    ...address,
    ask,
    viewDistance,
    chunksInView: (2 * viewDistance) ** 2,
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}

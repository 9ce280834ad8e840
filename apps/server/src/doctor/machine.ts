import { once } from 'node:events';
import { access, constants, readdir } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { isFolderLocked, LOCK_FILE } from '../folder/index.ts';
import { addressOf, explainBindFailure } from '../server.ts';
import type { Examination } from './examination.ts';
import { type Findings, plural } from './findings.ts';

/** Beside the worlds. Other files are replaced whole, which takes only their folder. */
const WRITTEN = ['', LOCK_FILE, 'logs', 'logs/latest.log', 'plugins', 'plugins/Yeow', 'plugins/Yeow/runtime'];

/** The lock, the port and the right to write. With mistakes in the settings, the address is not known. */
export async function examineMachine({ begin, dir, settings }: Examination, knowsAddress: boolean): Promise<void> {
  const findings = begin('Lock and port');
  const [host, port] = [settings['server-ip'], settings['server-port']];
  if (await findings.attempt('lock', () => isFolderLocked(dir))) {
    findings.summary = 'a server is running here';
    const message =
      'A server is running in this folder, so the port was not tried, and what it has yet to save is not seen.';
    findings.add('note', 'running', message, 'Type save-all on its console first, or stop it.');
  } else if (!knowsAddress) findings.summary = 'the port was not tried, as the settings have mistakes';
  else if (port === 0) findings.summary = 'the server picks a free port';
  else {
    await findings.attempt('port', async () => {
      await tryPort(host, port);
      findings.summary = `${addressOf(host, port)} is free`;
    });
  }
  await requireWritable(
    findings,
    WRITTEN.map((path) => join(dir, path)),
  );
}

async function tryPort(host: string, port: number): Promise<void> {
  const server = createServer((socket) => socket.destroy()).listen({ host, port });
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw explainBindFailure(error, addressOf(host, port));
  });
  await server[Symbol.asyncDispose]();
}

/** Of those that exist, and of the files directly in `folders`. It asks the system, and tries no write. */
export async function requireWritable(findings: Findings, paths: string[], folders: string[] = []): Promise<void> {
  const inside = await Promise.all(
    folders.map(async (folder) => (await readdir(folder).catch(() => [])).map((name) => join(folder, name))),
  );
  const refused: string[] = [];
  for (const path of [...paths, ...folders, ...inside.flat()]) {
    await access(path, constants.W_OK).catch(({ code }: NodeJS.ErrnoException) => {
      if (code !== 'ENOENT') refused.push(`${path} (${code})`);
    });
  }
  if (refused.length === 0) return;
  const more = refused.length > 1 ? `, nor to ${plural(refused.length - 1, 'more path')}` : '';
  findings.add(
    'problem',
    'not-writable',
    `This user cannot write to ${refused[0]}${more}.`,
    'Give the folder to the user who runs the server, as with chown -R, and run the doctor as that user.',
    { count: refused.length },
  );
}

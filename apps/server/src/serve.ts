import { createInterface } from 'node:readline';
import { openConsoleLog } from './console-log.ts';
import { runServer, type ServerOptions } from './server.ts';

/** Runs a server as this process: standard input is its console, standard output its log, and a signal stops it. */
export async function serve({ dir, overrides }: Pick<ServerOptions, 'dir' | 'overrides'>): Promise<void> {
  const stop = new AbortController();
  // These stay until the process ends: one Ctrl-C arrives from the terminal, from npm and from the launcher.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());

  await using log = openConsoleLog();
  using input = new DisposableStack();
  await runServer({
    dir,
    overrides,
    log,
    signal: stop.signal,
    onReady({ engine }) {
      const lines = input.use(createInterface({ input: process.stdin }));
      lines.on('line', (line) => engine.game.runConsole(line));
      lines.on('error', (error) => log.warn(`The console is no longer read: ${error.message}`));
    },
  });
}

import { createInterface } from 'node:readline';
import { openConsoleLog } from './console-log.ts';
import { runServer, type ServerOptions } from './server.ts';

export interface ServeOptions extends Pick<ServerOptions, 'dir' | 'overrides' | 'onStopping'> {
  /** Players can join on this port. */
  onListening?(port: number): void;
}

/** Runs a server as this process: standard input is its console, standard output its log, and a signal stops it. */
export async function serve({ dir, overrides, onListening, onStopping }: ServeOptions): Promise<void> {
  const stop = new AbortController();
  // These stay until the process ends: one Ctrl-C arrives from the terminal, from npm and from the launcher.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());

  await using log = openConsoleLog();
  using input = new DisposableStack();
  await runServer({
    dir,
    overrides,
    log,
    onStopping,
    signal: stop.signal,
    onReady({ engine, port }) {
      onListening?.(port);
      const lines = input.use(createInterface({ input: process.stdin }));
      lines.on('line', (line) => engine.game.runConsole(line));
      lines.on('error', (error) => log.warn(`The console is no longer read: ${error.message}`));
    },
  });
}

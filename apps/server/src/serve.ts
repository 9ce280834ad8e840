import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import type { Log } from '@yeow/catalogue';
import { openConsoleLog } from './console-log.ts';
import { runServer, type ServerOptions } from './server.ts';

export interface ServeOptions extends Pick<ServerOptions, 'dir' | 'overrides'> {
  /** Players can join on this port. */
  onListening?(port: number): void;
  /** The server has begun to stop, whoever told it to. */
  onStopping?(): void;
}

/** Runs a server as this process: standard input is its console, standard output its log, and a signal stops it. */
export async function serve({ dir, overrides, onListening, onStopping }: ServeOptions): Promise<void> {
  const stop = new AbortController();
  // These stay until the process ends: one Ctrl-C arrives from the terminal, from npm and from the launcher.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());

  await using output = openConsoleLog();
  const log = untilHangUp(output);
  using input = new DisposableStack();
  await runServer({
    dir,
    overrides,
    log: {
      ...log,
      info(message) {
        // `stop` may come from a player or a plugin, and this line is the one sign of it.
        if (message === 'Stopping the server') onStopping?.();
        log.info(message);
      },
    },
    signal: stop.signal,
    onReady({ engine, port }) {
      onListening?.(port);
      const lines = input.use(createInterface({ input: process.stdin }));
      lines.on('line', (line) => engine.game.runConsole(line));
      lines.on('error', (error) => log.warn(`The console is no longer read: ${error.message}`));
    },
  });
}

/** A write to a terminal that has been closed fails, which must not cut short the stop that its SIGHUP begins. */
function untilHangUp(log: Log): Log {
  const hadTerminal = isatty(1);
  const writer = (level: keyof Log) => (message: string) => {
    if (!hadTerminal || isatty(1)) log[level](message);
  };
  return { info: writer('info'), warn: writer('warn'), error: writer('error') };
}

import type { Limits } from '../limits.ts';
import type { Connection } from '../wire/connection.ts';

/** Drops a client that has stopped answering. It counts questions, not time, so a paused server drops nobody. */
export function keepAlive(connection: Connection, { keepAliveIntervalMs, maxMissedKeepAlives }: Limits): void {
  let asked = 0n;
  let missed = 0;
  const timer = setInterval(() => {
    if (missed++ < maxMissedKeepAlives) connection.write('keep_alive', { keepAliveId: ++asked });
    else connection.drop(`it answered none of ${maxMissedKeepAlives} keep-alives`);
  }, keepAliveIntervalMs);
  connection.on('keep_alive', () => {
    missed = 0;
  });
  connection.once('end', () => clearInterval(timer));
}

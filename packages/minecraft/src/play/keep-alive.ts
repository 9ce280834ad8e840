import type { Limits } from '../limits.ts';
import type { Connection } from '../wire/connection.ts';

/**
 * Drops a client that has stopped answering. It counts questions, not time, so a paused server drops nobody.
 * `measured` gets the round trip, smoothed as vanilla does it. One question is timed at a time.
 */
export function keepAlive(connection: Connection, limits: Limits, measured: (latencyMs: number) => void): void {
  const { keepAliveIntervalMs, maxMissedKeepAlives } = limits;
  let asked = 0n;
  let missed = 0;
  let timed: { id: bigint; askedAtMs: number } | undefined;
  let latencyMs: number | undefined;
  const timer = setInterval(() => {
    timed ??= { id: asked + 1n, askedAtMs: performance.now() };
    if (missed++ < maxMissedKeepAlives) connection.write('keep_alive', { keepAliveId: ++asked });
    else connection.drop(`it answered none of ${maxMissedKeepAlives} keep-alives`);
  }, keepAliveIntervalMs);
  connection.on('keep_alive', ({ keepAliveId }: { keepAliveId: bigint }) => {
    missed = 0;
    if (!timed || BigInt(keepAliveId) < timed.id) return;
    const tripMs = performance.now() - timed.askedAtMs;
    timed = undefined;
    latencyMs = (3 * (latencyMs ?? tripMs) + tripMs) / 4;
    measured(Math.round(latencyMs));
  });
  connection.once('end', () => clearInterval(timer));
}

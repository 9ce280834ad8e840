import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startGame } from '../game.testkit.ts';
import { openStorage } from '../index.ts';

/** A server folder. Each `start` is a game on it, with the worlds' own terrain; `stop` saves and closes. */
export function serverFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'yeow-worlds-'));
  const stops = [];
  onTestFinished(async () => {
    for (const stop of stops) await stop();
    rmSync(dir, { recursive: true, force: true });
  });
  return {
    dir,
    async start(settings = {}) {
      const storage = await openStorage(dir, 'world', { info() {}, warn() {}, error() {} });
      const kit = await startGame({ storage, settings, terrain: undefined });
      let stopping;
      const stop = () => {
        stopping ??= kit.game.close().finally(() => storage[Symbol.asyncDispose]());
        return stopping;
      };
      stops.push(stop);
      return { ...kit, storage, stop };
    },
  };
}

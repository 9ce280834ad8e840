import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openDatabase } from './index.ts';

export const ALL = { prefix: '', limit: Infinity, maxLength: Infinity };

export const changes = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));

export const playerRecord = (uuid, name, lastSeenMs = 1) => ({
  uuid,
  name,
  lastSeenMs,
  state: {
    location: { world: 'world', x: 0.5, y: -60, z: 0.1 + 0.2, yaw: 90, pitch: 0 },
    gameMode: 'creative',
    isFlying: false,
    heldSlot: 2,
    inventory: [{ slot: 0, type: 'minecraft:stone', count: 3 }],
  },
});

/** In a folder that is not there yet. */
export function newFile() {
  const dir = mkdtempSync(join(tmpdir(), 'yeow-database-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return join(dir, 'wörld #1?', 'yeow.sqlite');
}

export function open(file = newFile()) {
  const lines = [];
  const write = (level) => (line) => lines.push(`${level} ${line.replace(file, 'FILE')}`);
  const database = openDatabase({ file, log: { info: write('INFO'), warn: write('WARN'), error: write('ERROR') } });
  onTestFinished(() => database.close().catch(() => {}));
  return { database, file, lines };
}

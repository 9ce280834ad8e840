import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { tempDir } from '../regions/disk.testkit.ts';
import { chunkStores } from './index.ts';
import { blocks, CHUNKS, chunkOf, placeIn } from './saver.testkit.ts';

const KILLS = Number(process.env.YEOW_KILLS ?? 3);
const SAVER = join(import.meta.dirname, 'saver.testkit.ts');

test(`${KILLS} kills during saves lose nothing acknowledged, and leave each chunk old or new`, {
  timeout: KILLS * 30_000,
}, async () => {
  const dir = tempDir();
  const stores = chunkStores({ blocks, log: console });
  onTestFinished(() => stores.close());
  // Round 0 stands for a chunk never saved.
  const rounds = new Array(CHUNKS).fill(0);
  let acknowledgements = 0;
  for (let seed = 1; seed <= KILLS; seed++) {
    const firstRound = Math.max(...rounds) + 1;
    const end = await promisify(execFile)(process.execPath, [SAVER, dir, firstRound, seed]).catch((error) => error);
    expect([end.signal, end.stderr]).toEqual(['SIGKILL', '']);
    const underWay = new Array(CHUNKS).fill(firstRound);
    for (const [, index, round] of end.stdout.matchAll(/(\d+) (\d+)\n/g)) {
      rounds[index] = Number(round);
      underWay[index] = Number(round) + 1;
      acknowledgements++;
    }

    const store = stores.open(placeIn(dir));
    for (let index = 0; index < CHUNKS; index++) {
      const { kind, chunk } = await store.read(index - CHUNKS / 2, 0);
      const round = kind === 'absent' ? 0 : chunk?.sections[0];
      expect([rounds[index], underWay[index]], `chunk ${index} after seed ${seed}`).toContain(round);
      if (chunk) expect(chunk.sections.join()).toBe(chunkOf(index, round).sections.join());
      rounds[index] = round;
    }
    await store.close();
  }
  expect(acknowledgements).toBeGreaterThan(0);
  expect(existsSync(placeIn(dir).asideDir)).toBe(false);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readNbt } from '../nbt/index.ts';
import { inflate } from '../regions/compression.ts';
import { tempDir } from '../regions/disk.testkit.ts';
import { Damage } from '../regions/record.ts';
import { chunkWith, regionOf } from './survey.testkit.ts';
import { Tally } from './tally.ts';
import { walkRegion } from './walk-region.ts';

test('a tally keeps the nearest places, in any order of counting, and only so many names', () => {
  const places = Array.from({ length: 1000 }, (_, index) => [index, 0, 0]);
  for (const order of [places, places.toReversed()]) {
    const tally = new Tally([500, 0, 0]);
    for (const place of order) tally.note(`name ${place[0]}`, place);
    expect(tally.total).toEqual({ count: 1000, places: [500, 499, 501].map((x) => [x, 0, 0]) });
    expect(tally.byName.size).toBe(257);
  }
});

test('a chunk that a running server moves during the walk is not taken for damage', async () => {
  const dir = tempDir();
  const save = (...xs) => writeFileSync(join(dir, 'r.0.0.mca'), regionOf(...xs.map((x) => chunkWith(x, 0, ['stone']))));
  save(0, 30);
  const seen = [];
  const troubles = await walkRegion({ dir, x: 0, z: 0 }, (record, x) => {
    if (readNbt(inflate(record)).value.xPos.value !== x) throw new Damage('its place holds another chunk');
    seen.push(x);
    if (x === 0) save(0, 1, 30);
  });
  expect({ seen, troubles }).toEqual({ seen: [0, 30], troubles: [] });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tarballOf } from './vendor.ts';

/** Stands in for packing, which takes seconds. Each holds its package's name and this word. */
export const tarballsSaying = (word) =>
  Object.entries({ yeow: 'yeow', '@yeow/api': 'yeow-api', '@yeow/testing': 'yeow-testing' }).map(([name, stem]) =>
    tarballOf(name, `${stem}-0.1.0.tgz`, Buffer.from(`${name} ${word}`)),
  );

export const readJson = (dir, file) => JSON.parse(readFileSync(join(dir, file), 'utf8'));

import { startServer } from '@yeow/testing';
import { expect, test } from 'vitest';

test("a plugin gets the tips from the library's assets", async () => {
  await using server = await startServer({ plugins: ['example'] });
  const alice = await server.join('Alice');

  expect(await alice.command('/tips')).toEqual([
    'Tip: Never dig straight down.',
    'Tip: A bucket of water breaks any fall.',
  ]);
});

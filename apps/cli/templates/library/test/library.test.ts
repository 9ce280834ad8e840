import { startServer } from '@yeow/testing';
import { expect, test } from 'vitest';

test("a plugin gets the tips from the library's assets", async () => {
  await using server = await startServer();
  await server.loadPlugin('example');
  const alice = await server.join('Alice');

  await alice.command('/tips');

  expect(alice.messages).toContain('Tip: Never dig straight down.');
  expect(alice.messages).toContain('Tip: A bucket of water breaks any fall.');
});

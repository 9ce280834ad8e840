import { startServer } from '@yeow/testing';
import { expect, test } from 'vitest';

const GROUND = { x: 1, y: -61, z: 0 };

test('a player is greeted', async () => {
  await using server = await startServer({ scripts: ['scripts/hello.py'] });

  const alice = await server.join('Alice');

  expect(alice.messages).toContain('Hello, Alice!');
});

test('a broken block grows back after five seconds', async () => {
  await using server = await startServer({ scripts: ['scripts/hello.py'] });
  const alice = await server.join('Alice');

  await alice.breakBlock(GROUND);
  await server.ticks(80);
  expect(await server.blockAt(GROUND)).toBe('minecraft:air');

  await server.ticks(40);
  expect(await server.blockAt(GROUND)).toBe('minecraft:grass_block');
});

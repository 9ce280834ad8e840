import { startServer } from '@yeow/testing';
import { expect, test } from 'vitest';

const GROUND = { x: 1, y: -61, z: 0 };

test('/hello greets the player', async () => {
  await using server = await startServer();
  await server.loadPlugin('.');
  const alice = await server.join('Alice');

  await alice.command('/hello');

  expect(alice.messages).toContain('Hello, Alice!');
});

test('only an operator can break a block', async () => {
  await using server = await startServer();
  await server.loadPlugin('.');
  const alice = await server.join('Alice');
  const bob = await server.join('Bob', { op: true });

  await alice.breakBlock(GROUND);
  expect(await server.blockAt(GROUND)).toBe('minecraft:grass_block');
  expect(alice.messages).toContain('Only operators can break blocks here.');

  await bob.breakBlock(GROUND);
  expect(await server.blockAt(GROUND)).toBe('minecraft:air');
});

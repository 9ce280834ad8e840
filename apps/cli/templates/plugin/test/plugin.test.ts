import { startServer } from '@yeow/testing';
import { expect, test } from 'vitest';

const GROUND = { x: 1, y: -61, z: 0 };

test('/hello greets the player', async () => {
  await using server = await startServer({ plugins: ['.'] });
  const alice = await server.join('Alice');

  expect(await alice.command('/hello')).toEqual(['Hello, Alice!']);
});

test('grass cannot be broken, but stone can', async () => {
  await using server = await startServer({ plugins: ['.'] });
  const alice = await server.join('Alice');

  await alice.breakBlock(GROUND);
  expect(await server.blockAt(GROUND)).toBe('minecraft:grass_block');
  expect(alice.messages).toContain('Keep off the grass!');

  await server.setBlock(GROUND, 'stone');
  await alice.breakBlock(GROUND);
  expect(await server.blockAt(GROUND)).toBe('minecraft:air');
});

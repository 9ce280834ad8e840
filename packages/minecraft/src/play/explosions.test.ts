import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';

test('an explosion reaches a client whole, and its push comes apart from it', async () => {
  const { player, task } = await startServer();
  const peer = await player('Alex');
  const coming = Promise.all([once(peer, 'explosion'), once(peer, 'entity_velocity')]);
  task('world.createExplosion', { x: 3.5, y: -60, z: 0.5, power: 4, setFire: false, breakBlocks: true });
  const [, [{ velocity }]] = await coming;
  const { params, spareBytes } = peer.packets.find(({ name }) => name === 'explosion');
  expect([spareBytes, params.playerKnockback, Math.sign(velocity.x)]).toEqual([0, undefined, -1]);
  expect(params.blockCount).toBeGreaterThan(20);
  expect(params).toMatchObject({
    center: { x: 3.5, y: -60, z: 0.5 },
    radius: 4,
    explosionParticle: { type: 'explosion_emitter' },
    sound: { data: { soundName: 'minecraft:entity.generic.explode' } },
    blockParticles: [
      { data: { particle: { type: 'poof' }, scaling: 0.5, speed: 1 }, weight: 1 },
      { data: { particle: { type: 'smoke' }, scaling: 1, speed: 1 }, weight: 1 },
    ],
  });
});

test('a bot pours a bucket where it looks, and sees the water spread', async () => {
  const server = await startServer({ settings: { gameMode: 'survival' } });
  const bot = await server.bot('Alex');
  server.task('inventory.setItem', { uuid: uuidOf('Alex'), slot: 0, item: { type: 'water_bucket', amount: 1 } });
  await bot.waitForChunksToLoad();
  await expect.poll(() => bot.heldItem?.name).toBe('water_bucket');
  const target = bot.entity.position.offset(2, 0, 0);
  await bot.lookAt(target, true);
  bot.activateItem();
  await expect.poll(() => bot.blockAt(target.offset(1, 0, 0)).metadata).toBe(1);
  expect([bot.blockAt(target).name, bot.heldItem.name]).toEqual(['water', 'bucket']);
});

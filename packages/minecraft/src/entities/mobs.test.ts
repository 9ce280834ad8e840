import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';

test("a client sees a mob's swing, its own snowball's burst and a pearl's cooldown", async () => {
  const { task, player } = await startServer();
  const peer = await player('Peer');
  const uuid = uuidOf('Peer');
  const spot = { x: 4.5, y: -60, z: 4.5 };
  const [zombie, targetUuid] = ['zombie', 'villager'].map((type) => task('world.spawnEntity', { type, ...spot }));
  task('entity.setTarget', { uuid: zombie, targetUuid, speed: 1 });
  const idOf = (wanted) => peer.got('spawn_entity').find(({ objectUUID }) => objectUUID === wanted)?.entityId;
  await expect.poll(() => peer.got('animation').length).toBeGreaterThan(0);
  expect(peer.got('animation')[0]).toEqual({ entityId: idOf(zombie), animation: 0 });

  const snowball = task('world.spawnEntity', { type: 'snowball', x: 8, y: -59.5, z: 8, shooter: zombie });
  await expect.poll(() => peer.got('entity_status').filter(({ entityStatus }) => entityStatus === 3)).toHaveLength(1);
  expect(peer.got('entity_status')).toContainEqual({ entityId: idOf(snowball), entityStatus: 3 });

  task('player.setItemInMainHand', { uuid, item: { type: 'ender_pearl', amount: 1 } });
  peer.write('use_item', { hand: 0, sequence: 1, rotation: { x: 0, y: 0 } });
  await expect
    .poll(() => peer.got('set_cooldown'))
    .toEqual([{ cooldownGroup: 'minecraft:ender_pearl', cooldownTicks: 20 }]);
  expect([peer.errors, peer.packets.filter(({ spareBytes }) => spareBytes !== 0)]).toEqual([[], []]);
});

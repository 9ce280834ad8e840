import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';

const patiently = { timeout: 20_000 };

test('a bot picks an item up and throws it, sees it land, and forgets it with its world', async () => {
  const { task, bot, player } = await startServer({ settings: { gameMode: 'survival' } });
  const itemsOf = ({ entities }) => Object.values<any>(entities).filter(({ name }) => name === 'item');
  const alex = await bot('Alex');
  const peer = await player('Peer');
  await task('player.teleport', { uuid: uuidOf('Peer'), x: -8, y: -60, z: -8 });

  const collected = once(alex, 'playerCollect');
  const uuid = task('world.spawnItem', { x: 0.5, y: -60, z: 0.5, item: { type: 'diamond', amount: 5 } });
  const [collector, entity] = await collected;
  expect([collector.username, entity.uuid, entity.getDroppedItem().count]).toEqual(['Alex', uuid, 5]);
  await expect.poll(() => alex.heldItem?.count, patiently).toBe(5);
  expect(itemsOf(alex)).toEqual([]);

  const dropOne = 4;
  alex._client.write('block_dig', { status: dropOne, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 });
  await expect.poll(() => itemsOf(alex)[0]?.position.y, patiently).toBe(-60);
  const [thrown] = itemsOf(alex);
  expect([thrown.getDroppedItem().name, alex.heldItem.count]).toEqual(['diamond', 4]);
  expect(thrown.position.z).toBeGreaterThan(2.5);

  await expect.poll(() => peer.got('entity_velocity').at(-1)?.entityId, patiently).toBe(thrown.id);
  expect(peer.got('spawn_entity').at(-1).velocity.z).toBeCloseTo(0.3, 1);
  expect(peer.got('collect')).toMatchObject([{ collectedEntityId: entity.id, pickupItemCount: 5 }]);
  expect(peer.got('entity_destroy')).toEqual([{ entityIds: [entity.id] }]);

  task('entity.setCustomName', { uuid: thrown.uuid, value: 'Prize' });
  await expect.poll(() => thrown.getCustomName()?.toString(), patiently).toBe('Prize');
  task('entity.setCustomName', { uuid: thrown.uuid, value: null });
  task('entity.setVelocity', { uuid: uuidOf('Peer'), x: 0, y: 2, z: 0 });
  // The item may still be sliding, and its motion comes in the same packet.
  const push = () => peer.got('entity_velocity').find(({ entityId }) => entityId !== thrown.id);
  await expect
    .poll(push, patiently)
    .toEqual({ entityId: peer.got('login')[0].entityId, velocity: { x: 0, y: 2, z: 0 } });
  expect([peer.errors, peer.packets.filter(({ spareBytes }) => spareBytes !== 0)]).toEqual([[], []]);

  await task('world.create', { name: 'other' });
  await task('player.teleport', { uuid: uuidOf('Alex'), world: 'other', x: 0, y: -60, z: 0 });
  await expect.poll(() => itemsOf(alex), patiently).toEqual([]);
});

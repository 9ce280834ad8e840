import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';
import { data } from '../wire/protocol.ts';

const uuid = uuidOf('Alex');
const settings = { gameMode: 'survival', difficulty: 'normal' };
const keyOf = (name) => data.entitiesByName.player.metadataKeys.indexOf(name);

test('every effect reaches its player under its own id, with particles and attributes', async () => {
  const { task, player } = await startServer();
  const peer = await player('Alex');
  const names = data.effectsArray.map(({ name }) => name.replace('BadLuck', 'unluck').replace(/\B[A-Z]/g, '_$&'));
  const how = { duration: -1, amplifier: 1, ambient: false, particles: true, icon: false };
  for (const type of names) task('entity.addPotionEffect', { uuid, type, ...how });

  const fields = () => peer.got('entity_metadata').at(-1).metadata;
  const particles = () => fields().find(({ key }) => key === keyOf('effect_particles')).value;
  await expect.poll(() => particles().length).toBe(names.length);
  expect(particles()[0]).toEqual({ type: 'entity_effect', data: 0xff33ebff | 0 });
  expect(peer.got('entity_effect')).toMatchObject(
    data.effectsArray.map(({ id }) => ({ effectId: id, amplifier: 1, duration: -1, flags: 2 })),
  );
  expect(peer.got('entity_update_attributes').flatMap(({ properties }) => properties)).toEqual(
    expect.arrayContaining([
      { key: 'generic.max_health', value: 28, modifiers: [] },
      {
        key: 'generic.movement_speed',
        value: 0.1,
        modifiers: [{ uuid: 'minecraft:effect.speed', amount: 0.4, operation: 2 }],
      },
    ]),
  );
  task('entity.clearPotionEffects', { uuid });
  await expect.poll(() => peer.got('remove_entity_effect').length).toBe(names.length);
  expect([peer.errors, peer.packets.filter(({ spareBytes }) => spareBytes !== 0)]).toEqual([[], []]);
});

test('a bot eats, is hurt by its own fall, and sees its air go', async () => {
  const { task, bot } = await startServer({ settings });
  const alex = await bot('Alex');
  task('player.setFood', { uuid, value: 5 });
  task('player.setItemInMainHand', { uuid, item: { type: 'bread', amount: 2 } });
  await expect.poll(() => [alex.food, alex.heldItem?.name]).toEqual([5, 'bread']);
  await alex.consume();
  await expect.poll(() => [alex.food, alex.heldItem.count]).toEqual([10, 1]);

  task('player.teleport', { uuid, x: 0.5, y: -53, z: 0.5 });
  await expect.poll(() => alex.health).toBe(16);
  task('world.setBlock', { blockType: 'water', x: 0, y: -59, z: 0 });
  await expect.poll(() => alex.entity.metadata[keyOf('air_supply')]).toBeLessThan(295);
});

import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';
import { data } from '../wire/protocol.ts';

const spot = { x: 4.5, y: -60, z: 4.5 };
const field = (entity, name) => entity.metadata[data.entitiesByName[entity.name].metadataKeys.indexOf(name)];
const seen = (bot, uuid) => Object.values<any>(bot.entities).find((entity) => entity.uuid === uuid);

test('a bot sees a mob fall to where the server has it, with its gear and its rider', async () => {
  const { task, bot } = await startServer();
  const alex = await bot('Alex');
  const equipment = { head: { type: 'iron_helmet', amount: 1 } };
  const velocity = { x: 0.3, y: 0, z: -0.1 };
  const uuid = task('world.spawnEntity', { type: 'zombie', ...spot, y: -52, velocity, equipment, glowing: true });
  await expect.poll(() => task('entity.snap', { uuid })).toMatchObject({ isOnGround: true, velocity: { x: 0 } });
  const at = task('entity.getLocation', { uuid });
  await expect.poll(() => seen(alex, uuid).position.distanceTo(at)).toBeLessThan(0.001);
  const zombie = seen(alex, uuid);
  expect([zombie.equipment[5].name, field(zombie, 'shared_flags')]).toEqual(['iron_helmet', 0x40]);

  expect(task('entity.addPassenger', { uuid, passenger: uuidOf('Alex') })).toBe(true);
  await expect.poll(() => alex.vehicle).toBe(zombie);
  const unseated = once(alex._client, 'set_passengers');
  task('entity.remove', { uuid });
  expect(await unseated).toMatchObject([{ entityId: zombie.id, passengers: [] }, {}]);
  await expect.poll(() => seen(alex, uuid)).toBeUndefined();
});

test('a hologram has its text, an NPC its skin, and a painting its picture', async () => {
  const { task, bot } = await startServer();
  const alex = await bot('Alex');
  const skin = { value: 'dGV4dHVyZXM=', signature: 'c2lnbmVk' };
  const hologram = task('world.spawnEntity', { type: 'text_display', ...spot, text: '<gold>Shop' });
  const npc = task('world.spawnEntity', { type: 'mannequin', ...spot, skin });
  const painting = task('world.spawnEntity', { type: 'painting', ...spot, painting: 'aztec', facing: 'east' });
  await expect.poll(() => seen(alex, painting) && field(seen(alex, painting), 'direction')).toBe(5);
  expect(field(seen(alex, painting), 'painting_variant')).toEqual({ variantId: 1 });
  expect(field(seen(alex, npc), 'profile').properties).toEqual([{ name: 'textures', ...skin }]);
  expect(JSON.stringify(field(seen(alex, hologram), 'text'))).toMatch(/Shop.*gold|gold.*Shop/);

  task('entity.configure', { uuid: hologram, text: 'Closed' });
  await expect.poll(() => JSON.stringify(field(seen(alex, hologram), 'text'))).toContain('Closed');
});

import { Vec3 } from 'vec3';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';

const patiently = { timeout: 10_000 };

test('a bot digs in survival while another sees the cracks, and is told what Efficiency gives', async () => {
  const { bot, player, task } = await startServer({ settings: { gameMode: 'survival' } });
  const sam = await player('Sam');
  const alex = await bot('Alex');
  const location = { x: 1, y: -61, z: 0 };
  await expect
    .poll(() => alex.entity.onGround && alex.blockAt(new Vec3(1, -61, 0))?.name, patiently)
    .toBe('grass_block');
  await alex.dig(alex.blockAt(new Vec3(1, -61, 0)), true);
  await expect.poll(() => task('world.getBlock', location).type, patiently).toBe('minecraft:air');
  const cracks = () => sam.got('block_break_animation');
  await expect.poll(() => cracks().at(-1), patiently).toEqual({ entityId: alex.entity.id, location, destroyStage: -1 });
  expect(cracks().map(({ destroyStage }) => destroyStage)).toContain(9);

  const item = { type: 'iron_pickaxe', amount: 1, meta: { enchantments: { efficiency: 3 } } };
  task('inventory.setItem', { uuid: uuidOf('Sam'), slot: 0, item });
  const efficiencies = () =>
    sam
      .got('entity_update_attributes')
      .flatMap(({ properties }) => properties.filter(({ key }) => key === 'mining_efficiency'))
      .map(({ value }) => value);
  await expect.poll(efficiencies, patiently).toEqual([10]);
  sam.write('held_item_slot', { slotId: 1 });
  await expect.poll(efficiencies, patiently).toEqual([10, 0]);

  task('world.setBlock', { x: 0, y: -60, z: 1, blockType: 'wheat' });
  task('inventory.setItem', { uuid: uuidOf('Sam'), slot: 1, item: { type: 'bone_meal', amount: 1 } });
  const cursor = { cursorX: 0.5, cursorY: 0, cursorZ: 0.5 };
  sam.write('block_place', { hand: 0, location: { x: 0, y: -60, z: 1 }, direction: 1, ...cursor, sequence: 1 });
  await expect.poll(() => sam.got('world_event').at(-1)?.effectId, patiently).toBe(1505);
  expect(sam.packets.filter(({ spareBytes }) => spareBytes !== 0)).toEqual([]);
});

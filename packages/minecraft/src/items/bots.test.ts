import nbt from 'prismarine-nbt';
import { expect, test } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';
import { data } from '../wire/protocol.ts';
import { nbtOf, untrusted } from './slots.testkit.ts';

test("a bot reads an item's meta, and moves it on the creative screen without losing its tags", async () => {
  const { task, bot: connect } = await startServer();
  const bot = await connect('Alex');
  const uuid = uuidOf('Alex');
  const itemIn = (slot) => task('inventory.getItem', { uuid, slot });
  const meta = { displayName: '<red>Fang', lore: ['one', 'two'], enchantments: { sharpness: 3 }, damage: 5 };
  await task('inventory.setItem', { uuid, slot: 0, item: { type: 'iron_sword', amount: 1, meta } });
  await expect.poll(() => bot.inventory.slots[36]?.name).toBe('iron_sword');
  const sword = bot.inventory.slots[36];
  expect(nbt.simplify(sword.customName)).toMatchObject({ text: 'Fang', color: 'red' });
  expect(sword.customLore.map((line) => nbt.simplify(line).text)).toEqual(['one', 'two']);
  expect(sword.enchants.enchantments).toEqual([{ id: data.enchantmentsByName.sharpness.id, level: 3 }]);
  expect(sword.durabilityUsed).toBe(5);

  const ticket = { type: 'minecraft:paper', amount: 1, meta: { pdc: { 'shop:price': '5' } } };
  await task('inventory.setItem', { uuid, slot: 1, item: ticket });
  await expect.poll(() => bot.inventory.slots[37]?.name).toBe('paper');
  const lifted = bot.inventory.slots[37];
  // mineflayer cannot write the components that it has read, only their bytes.
  lifted.components = untrusted('paper', { custom_data: lifted.components[0].data }).components;
  await bot.creative.setInventorySlot(37, null, 0);
  await bot.creative.setInventorySlot(38, lifted, 0);
  await expect.poll(() => itemIn(2)).toEqual(ticket);
  expect(await itemIn(1)).toBeNull();

  lifted.components = untrusted('paper', { custom_data: nbtOf({ shop: { price: 0 } }) }).components;
  await bot.creative.setInventorySlot(39, lifted, 0);
  await expect.poll(() => bot.inventory.slots[39]).toBeNull();
  expect(await itemIn(3)).toBeNull();
});

import { expect, test } from 'vitest';
import { ALEX, fakeRealm } from './realm.testkit.ts';

test('items are equal whatever their spelling and the order of their keys, and a clone shares nothing', async () => {
  const { ItemStack } = (await fakeRealm()).api;
  const item = ItemStack.create('Oak Log', 1, { lore: ['a'], damage: 1 });
  const clone = ItemStack.clone(item);
  expect(ItemStack.equals(clone, { type: 'minecraft:oak_log', meta: { damage: 1, lore: ['a'] } })).toBe(true);
  clone.meta.lore.push('b');
  for (const other of [clone, { ...item, amount: 2 }, null]) expect(ItemStack.equals(item, other)).toBe(false);
  expect(ItemStack.create('egg')).toStrictEqual({ type: 'egg', amount: 1 });
});

test("a tag is JSON under the plugin's own namespace, on a copy", async () => {
  const { ItemStack } = (await fakeRealm()).api;
  const item = ItemStack.create('stick', 1, { pdc: { uses: '1', 'bank:id': 'raw' } });
  const tagged = ItemStack.withPdc(item, 'Uses', { left: 2 });
  expect(tagged.meta.pdc).toEqual({ 'bank:id': 'raw', 'demo:uses': '{"left":2}' });
  expect([item, tagged, null].map((each) => ItemStack.getPdc(each, 'uses'))).toEqual([1, { left: 2 }, null]);
  expect(['bank:id', 'id'].map((key) => ItemStack.getPdc(tagged, key))).toEqual(['raw', null]);
  expect(ItemStack.withPdc(tagged, 'uses', undefined).meta.pdc).toEqual({ 'bank:id': 'raw' });
  expect(() => ItemStack.withPdc(item, 'a b', 1)).toThrow('"a b" may have only');
});

test.each([Number.NaN, 2.9, Number.POSITIVE_INFINITY])('%s is no amount to give, take or pay', async (amount) => {
  const { api, tasks } = await fakeRealm();
  const [own, item] = [api.Inventory.ofPlayer(ALEX), { type: 'emerald', amount }];
  const sale = own.transfer(own, { type: 'diamond' }, { inReturn: item });
  for (const call of [own.addItem(item), own.removeItem(item), own.transfer(own, item), sale]) {
    await expect(call).rejects.toThrow(`The "amount" of emerald must be a whole number, not ${amount}.`);
  }
  expect(tasks).toEqual([]);
});

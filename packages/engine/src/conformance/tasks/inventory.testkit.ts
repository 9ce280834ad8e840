import { expect } from 'vitest';
import { item, SPOT } from '../scene.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

const menu = { id: 'shop' };

/** Alex looks into a menu of nine slots. */
function openMenu({ task, alex }) {
  task('inventory.create', { ...menu, size: 9, title: '<gold>Shop' });
  task('inventory.open', { ...menu, uuid: alex.uuid });
  return { task, alex };
}

export default {
  'inventory.create inventory.open inventory.getOpen inventory.getViewers inventory.destroy'(scene) {
    const { task, alex } = openMenu(scene);
    expect(alex.window().title).toBe('§6Shop');
    expect(task('inventory.getOpen', { uuid: alex.uuid })).toEqual({ type: 'CUSTOM', ...menu });
    expect(task('inventory.getViewers', menu)).toEqual([alex.uuid]);
    task('inventory.destroy', menu);
    expect(alex.window().id).toBe(0);
    expect(task('inventory.destroy', menu)).toBe(true);
  },
  'inventory.close inventory.closePlayer'(scene) {
    const [{ task, alex }, { sam }] = [openMenu(scene), scene];
    task('inventory.open', { ...menu, uuid: sam.uuid });
    task('inventory.closePlayer', { uuid: alex.uuid });
    expect([alex.window().title, sam.window().title]).toEqual([undefined, '§6Shop']);
    task('inventory.close', menu);
    expect(sam.window().id).toBe(0);
  },
  'inventory.getSize inventory.getType'(scene) {
    const { task, alex } = openMenu(scene);
    scene.put('hopper');
    const addresses = [menu, { uuid: alex.uuid }, { world: 'world', ...SPOT }];
    expect(addresses.map((address) => task('inventory.getSize', address))).toEqual([9, 41, 5]);
    expect(addresses.map((address) => task('inventory.getType', address))).toEqual(['CUSTOM', 'PLAYER', 'HOPPER']);
  },
  'inventory.getItem inventory.setItem inventory.setItems'(scene) {
    const { task, alex } = openMenu(scene);
    const named = { ...item('2 apple'), meta: { displayName: '§cRed' } };
    task('inventory.setItem', { ...menu, slot: 1.9, item: named });
    task('inventory.setItems', { ...menu, slots: [3, 4], item: { type: 'egg' } });
    expect([0, 1].map((slot) => task('inventory.getItem', { ...menu, slot }))).toEqual([null, named]);
    expect(alex.slots()).toEqual({ 1: '2 apple', 3: '1 egg', 4: '1 egg' });
  },
  'inventory.getContents inventory.setContents inventory.fill inventory.clear'(scene) {
    const { task, alex } = openMenu(scene);
    task('inventory.fill', { ...menu, item: item('1 egg') });
    task('inventory.setContents', { ...menu, items: [item('2 apple'), null] });
    task('inventory.clear', { ...menu, slot: 2 });
    expect(task('inventory.getContents', menu)).toEqual([item('2 apple'), null, null, ...Array(6).fill(item('1 egg'))]);
    expect(Object.values(alex.slots())).toEqual(['2 apple', ...Array(6).fill('1 egg')]);
    task('inventory.clear', menu);
    expect(alex.slots()).toEqual({});
  },
  'inventory.addItem inventory.removeItem'(scene) {
    const { task, alex } = openMenu(scene);
    expect(task('inventory.addItem', { ...menu, item: item('150 egg') })).toBe(6);
    expect(Object.values(alex.slots())).toEqual(Array(9).fill('16 egg'));
    expect([task('inventory.removeItem', { ...menu, item: item('145 egg') }), alex.slots()]).toEqual([1, {}]);
  },
  'inventory.moveSlot inventory.swapSlots'({ task, give, alex }) {
    const own = { from: { uuid: alex.uuid }, to: { uuid: alex.uuid } };
    give(alex, '3 egg', 9);
    give(alex, '1 apple', 11);
    expect(task('inventory.moveSlot', { ...own, fromSlot: 9, toSlot: 10 })).toBe(0);
    task('inventory.swapSlots', { ...own, fromSlot: 10, toSlot: 11 });
    expect(alex.slots()).toEqual({ 10: '1 apple', 11: '3 egg' });
  },
  async 'inventory.transfer'({ task, give, alex, sam }) {
    const sale = { from: { uuid: alex.uuid }, to: { uuid: sam.uuid }, item: item('2 egg') };
    give(alex, '3 egg');
    expect(await task('inventory.transfer', sale)).toEqual({ moved: true, reason: null });
    expect(await task('inventory.transfer', sale)).toEqual({ moved: false, reason: 'lacking' });
    expect([alex.slots(), sam.slots()]).toEqual([{ 36: '1 egg' }, { 36: '2 egg' }]);
  },
} satisfies TaskCases;

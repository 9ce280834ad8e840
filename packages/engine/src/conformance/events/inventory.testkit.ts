import type { EventCases } from '../event-driver.testkit.ts';
import { item, SPOT } from '../scene.testkit.ts';

function openMenu({ task, alex }) {
  task('inventory.create', { id: 'shop', size: 9, title: 'Shop' });
  task('inventory.setItem', { id: 'shop', slot: 4, item: item('3 egg') });
  task('inventory.open', { id: 'shop', uuid: alex.uuid });
}

const whereItIs = ({ alex }) => ({ held: Object.values(alex.slots()), lying: alex.litter() });

export default {
  inventoryOpen: {
    prepare: ({ put }) => put('barrel'),
    play: ({ alex }) => alex.useOn(SPOT),
    fields: ({ alex }) => ({ player: alex.uuid, inventoryType: 'BARREL', title: 'Barrel' }),
    outcome: ({ alex }) => alex.got('open_window').length,
    allowed: 1,
    cancelled: 0,
  },
  inventoryClose: {
    prepare: openMenu,
    play: ({ alex }) => alex.write('close_window', { windowId: alex.window().id }),
    fields: ({ alex }) => ({ player: alex.uuid, inventoryType: 'CHEST', inventoryId: 'shop' }),
    outcome: ({ task }) => task('inventory.getViewers', { id: 'shop' }),
    allowed: [],
  },
  inventoryClick: {
    prepare: openMenu,
    play: ({ alex }) => alex.press(4),
    fields: () => ({
      inventoryId: 'shop',
      slot: 4,
      action: 'LEFT',
      hotbarKey: -1,
      clickedItem: item('3 egg'),
      cursorItem: null,
    }),
    outcome: ({ alex }) => alex.slots(),
    allowed: { cursor: '3 egg' },
    cancelled: { 4: '3 egg' },
    mods: {
      clickedItem: { to: { type: 'apple' }, gives: { cursor: '1 apple' } },
      cursorItem: { to: item('2 apple'), gives: { 4: '2 apple', cursor: '3 egg' } },
    },
  },
  playerDropItem: {
    prepare: ({ give, alex }) => give(alex, '3 egg'),
    play: ({ alex }) => alex.write('block_dig', { status: 4, location: SPOT, face: 0, sequence: 0 }),
    fields: ({ alex }) => ({ player: alex.uuid, itemType: 'minecraft:egg', amount: 1 }),
    outcome: whereItIs,
    allowed: { held: ['2 egg'], lying: ['1 egg'] },
    cancelled: { held: ['3 egg'], lying: [] },
  },
  playerPickupItem: {
    prepare: ({ task }) => ({ stack: task('world.spawnItem', { x: 0.2, y: -60, z: 0.5, item: item('3 egg') }) }),
    play: ({ tick }) => tick(14),
    fields: ({ alex, stack }) => ({ player: alex.uuid, itemType: 'minecraft:egg', amount: 3, entityId: stack }),
    outcome: whereItIs,
    allowed: { held: ['3 egg'], lying: [] },
    cancelled: { held: [], lying: ['3 egg'] },
  },
} satisfies EventCases;

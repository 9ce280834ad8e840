import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Components, tag } from '../index.ts';
import { sharedMaterials } from '../materials/materials.ts';
import { planClick } from './click-rules.ts';
import { Container } from './container.ts';
import { Gestures } from './gestures.ts';
import { Inventory } from './inventory.ts';
import { slotsOf } from './slot.ts';
import { Window } from './window.ts';

const materials = sharedMaterials();
const CURSED = Components.of({
  'minecraft:enchantments': tag('compound', { 'minecraft:binding_curse': tag('int', 1) }),
});

function stackOf(text) {
  const [count, name, cursed] = text.split(' ');
  return { type: materials.get(name).item, count: Number(count), components: cursed && CURSED };
}
const textOf = ({ count, type, components }) => `${count} ${type.name}${components ? ' cursed' : ''}`;

/** `chest` and `box` have 9 slots on top, so that the hotbar is 36-44 in them as in the `own` window. */
function windowOf(kind, slots) {
  const inventory = new Inventory();
  const top = kind === 'self' ? slotsOf(inventory) : slotsOf(new Container(9), kind === 'box' ? 'noBoxes' : 'any');
  const window = kind === 'own' ? new Window(inventory) : new Window(inventory, 1, { slots: top });
  for (const [at, text] of Object.entries(slots)) {
    const slot = at === 'cursor' ? window.cursor : window.slots[at];
    if (slot?.isReal) slot.set(stackOf(text));
  }
  return window;
}

function play(window, clicks, isCreative = false) {
  const gestures = new Gestures(window);
  return clicks.flatMap(([slot, mode = 'pickUp', button = 0]) => {
    const gesture = gestures.read({ slot, mode, button }, isCreative);
    if (!gesture || gesture === 'dragging') return [];
    const plan = planClick(window, gesture, isCreative);
    plan.apply();
    return plan.thrown ?? [];
  });
}

function after(kind, slots, clicks, isCreative = false) {
  const window = windowOf(kind, slots);
  const [thrown] = play(window, clicks, isCreative);
  const stacks = { ...window.slots.map(({ stack }) => stack), cursor: window.cursor.stack, thrown };
  return Object.fromEntries(Object.entries(stacks).flatMap(([at, stack]) => (stack ? [[at, textOf(stack)]] : [])));
}

const drag = (button, ...slots) => [
  [-999, 'drag', button * 4],
  ...slots.map((slot) => [slot, 'drag', button * 4 + 1]),
  [-999, 'drag', button * 4 + 2],
];
const SAME = undefined;

// biome-ignore format: a table
test.each([
  ['a left click takes all', 'chest', { 0: '9 stone' }, [[0]], { cursor: '9 stone' }],
  ['a right click takes the larger half', 'chest', { 0: '9 stone' }, [[0, 'pickUp', 1]], { 0: '4 stone', cursor: '5 stone' }],
  ['a right click puts one', 'chest', { cursor: '9 stone' }, [[0, 'pickUp', 1]], { 0: '1 stone', cursor: '8 stone' }],
  ['a left click tops up', 'chest', { 0: '60 stone', cursor: '9 stone' }, [[0]], { 0: '64 stone', cursor: '5 stone' }],
  ['unlike stacks change places', 'chest', { 0: '2 dirt', cursor: '9 stone' }, [[0, 'pickUp', 1]], { 0: '9 stone', cursor: '2 dirt' }],
  ['an oversized stack is put down in parts', 'chest', { 0: '99 egg' }, [[0], [1], [2]], { 1: '16 egg', 2: '16 egg', cursor: '67 egg' }],
  ['shift fills like stacks, then the hotbar from its end', 'chest', { 0: '9 stone', 9: '60 stone' }, [[0, 'quickMove']], { 9: '64 stone', 44: '5 stone' }],
  ['shift fills the top from its start', 'chest', { 40: '20 egg' }, [[40, 'quickMove', 1]], { 0: '16 egg', 1: '4 egg' }],
  ['shift moves between the hotbar and the rest', 'own', { 36: '1 dirt', 20: '1 egg' }, [[36, 'quickMove'], [20, 'quickMove']], { 9: '1 dirt', 36: '1 egg' }],
  ['shift wears one', 'own', { 9: '3 carved_pumpkin', 10: '1 shield' }, [[9, 'quickMove'], [10, 'quickMove']], { 5: '1 carved_pumpkin', 36: '2 carved_pumpkin', 45: '1 shield' }],
  ['shift takes off, and empties the grid', 'own', { 8: '1 iron_boots', 1: '1 iron_helmet' }, [[8, 'quickMove'], [1, 'quickMove']], { 9: '1 iron_boots', 10: '1 iron_helmet' }],
  ['armour and result slots refuse the rest', 'own', { cursor: '1 iron_boots' }, [[5], [0], ...drag(0, 0, 6)], SAME],
  ['cursed armour stays on', 'own', { 8: '1 iron_boots cursed' }, [[8], [8, 'quickMove'], [8, 'swap', 0], [8, 'throw']], SAME],
  ['a number key swaps', 'chest', { 0: '2 dirt', 38: '1 egg' }, [[0, 'swap', 2]], { 0: '1 egg', 38: '2 dirt' }],
  ['the off hand swaps', 'own', { 9: '2 dirt' }, [[9, 'swap', 40]], { 45: '2 dirt' }],
  ['a swap puts on one, and keeps what was worn', 'own', { 5: '1 iron_helmet', 36: '3 carved_pumpkin' }, [[5, 'swap', 0]], { 5: '1 carved_pumpkin', 36: '2 carved_pumpkin', 37: '1 iron_helmet' }],
  ['no box goes in a box', 'box', { cursor: '1 shulker_box', 36: '1 red_shulker_box' }, [[0], [36, 'quickMove'], [0, 'swap', 0], ...drag(1, 0, 1)], SAME],
  ['drop throws one', 'chest', { 0: '9 stone' }, [[0, 'throw']], { 0: '8 stone', thrown: '1 stone' }],
  ['control-drop throws all', 'chest', { 0: '9 stone' }, [[0, 'throw', 1]], { thrown: '9 stone' }],
  ['a left click outside throws the cursor', 'own', { cursor: '9 stone' }, [[-999]], { thrown: '9 stone' }],
  ['a right click outside throws one', 'own', { cursor: '9 stone' }, [[-1], [-999, 'pickUp', 1]], { cursor: '8 stone', thrown: '1 stone' }],
  ['a left drag shares evenly', 'chest', { cursor: '11 stone', 1: '63 stone', 3: '1 dirt' }, drag(0, 0, 1, 2, 3, 0), { 0: '3 stone', 1: '64 stone', 2: '3 stone', 3: '1 dirt', cursor: '4 stone' }],
  ['a right drag puts one each while there are any', 'chest', { cursor: '2 stone' }, drag(1, 4, 2, 0), { 2: '1 stone', 4: '1 stone' }],
  ['a click spoils a drag', 'chest', { cursor: '2 stone' }, drag(0, 0, 1).toSpliced(2, 0, [5]), SAME],
  ['a double click takes from full stacks last', 'chest', { cursor: '1 egg', 1: '16 egg', 20: '5 egg' }, [[0, 'collect']], { cursor: '16 egg', 1: '6 egg' }],
  ['survival copies nothing', 'chest', { 0: '1 egg' }, [[0, 'clone', 2], [0], ...drag(2, 1, 2), [0]], SAME],
  ['what no client sends does nothing', 'chest', { 0: '1 egg' }, [[45], [-2], [0, 'pickUp', 2], [0, 'swap', 9], [0, 'swap', -1], [0, 'drag', 2]], SAME],
])('%s', (_, kind, slots, clicks, expected = slots) => {
  expect(after(kind, slots, clicks)).toEqual(expected);
});

test('the middle button copies in creative mode', () => {
  expect(after('chest', { 0: '1 egg' }, [[0, 'clone', 2]], true)).toEqual({ 0: '1 egg', cursor: '16 egg' });
  expect(after('chest', { cursor: '1 egg' }, drag(2, 0, 1), true)).toEqual({ 0: '16 egg', 1: '16 egg' });
});

test('no clicks make or lose an item, even in a window that shows its slots twice', () => {
  const slot = fc.oneof(fc.integer({ min: 0, max: 10 }), fc.integer({ min: 34, max: 46 }), fc.constantFrom(-999, 68));
  const name = fc.constantFrom('stone', 'egg', 'carved_pumpkin', 'carved_pumpkin cursed', 'shulker_box', 'shield');
  const stack = fc.tuple(fc.integer({ min: 1, max: 99 }), name).map((parts) => parts.join(' '));
  const mode = fc.constantFrom('pickUp', 'pickUp', 'quickMove', 'swap', 'clone', 'throw', 'collect');
  const gesture = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.tuple(slot, mode, fc.constantFrom(0, 0, 1, 2, 40))) },
    fc.tuple(fc.nat(2), fc.array(slot)).map(([button, slots]) => drag(button, ...slots)),
  );
  const tally = (window, thrown = []) => {
    const counts = {};
    for (const each of [...window.containers.flatMap(({ slots }) => slots), ...thrown].filter(Boolean)) {
      const kind = textOf({ ...each, count: '' });
      counts[kind] = (counts[kind] ?? 0) + each.count;
      if (each.count < 1 || each.count > 99) throw new Error(`A stack of ${each.count}`);
    }
    return counts;
  };
  const kind = fc.constantFrom('own', 'chest', 'box', 'self');
  const many = { size: 'medium' } as const;
  void fc.assert(
    fc.property(kind, fc.array(fc.tuple(slot, stack), many), fc.array(gesture, many), (which, slots, gestures) => {
      const window = windowOf(which, Object.fromEntries(slots));
      const before = tally(window);
      expect(tally(window, play(window, gestures.flat()))).toEqual(before);
    }),
    { numRuns: 150 },
  );
});

import { expect, test } from 'vitest';
import { allow, refuse } from '../game.testkit.ts';
import { startSite } from './site.testkit.ts';

const AROUND = { up: [2, -57, 0], down: [2, -59, 0], south: [2, -58, 1], west: [1, -58, 0] };

test('a block is turned by the clicked face and the look', async () => {
  const { alex, set, read } = await startSite();
  set(2, -58, 0, 'stone');
  // The item, the face of the stone, the pitch of a player who looks east, and what comes of it.
  const cases = [
    ['anvil', 'up', 0, 'facing', 'anvil south'],
    ['piston', 'up', 80, 'facing', 'piston up'],
    ['barrel', 'up', 10, 'facing', 'barrel west'],
    ['observer', 'up', 80, 'facing', 'observer down'],
    ['hopper', 'south', 0, 'facing', 'hopper north'],
    ['hopper', 'down', 0, 'facing', 'hopper down'],
    ['shulker_box', 'down', 0, 'facing', 'shulker_box down'],
    ['crafter', 'up', 80, 'orientation', 'crafter up_east'],
    ['rail', 'up', 0, 'shape', 'rail east_west'],
    ['oak_leaves', 'up', 0, 'persistent', 'oak_leaves true'],
    ['oak_trapdoor', 'south', 0, 'facing half', 'oak_trapdoor south top'],
    ['oak_trapdoor', 'up', 0, 'facing half', 'oak_trapdoor west bottom'],
    ['lever', 'up', 0, 'face facing', 'lever floor east'],
    ['lever', 'down', 0, 'face facing', 'lever ceiling east'],
    ['stone_button', 'south', 0, 'face facing', 'stone_button wall south'],
    ['bell', 'west', 0, 'attachment facing', 'bell single_wall east'],
    ['lantern', 'down', 0, 'hanging', 'lantern true'],
    ['lantern', 'west', 0, '', 'air'],
    ['torch', 'down', 0, '', 'air'],
    ['ladder', 'west', 0, 'facing', 'ladder west'],
    ['vine', 'south', 0, 'north south', 'vine true false'],
    ['oak_sign', 'up', 0, 'rotation', 'oak_sign 4'],
    ['oak_sign', 'south', 0, 'facing', 'oak_wall_sign south'],
    ['oak_hanging_sign', 'down', 0, 'rotation attached', 'oak_hanging_sign 4 false'],
    ['oak_hanging_sign', 'south', 0, 'facing', 'oak_wall_hanging_sign west'],
    ['player_head', 'up', 0, 'rotation', 'player_head 12'],
    ['red_banner', 'west', 0, 'facing', 'red_wall_banner west'],
    ['oak_door', 'south', 0, '', 'air'],
    ['kelp', 'up', 0, '', 'air'],
  ];
  const results = cases.map(([item, face, pitch, properties]) => {
    alex.look('east', pitch);
    alex.give(item);
    alex.click(2, -58, 0, { face, height: 0.8 });
    const result = read(...AROUND[face], properties);
    set(...AROUND[face], 'air');
    return [item, face, pitch, properties, result];
  });
  expect(results).toEqual(cases);
});

test('every block item can be placed on a floor, a wall or a ceiling, and broken without a trace', async () => {
  const { game, alex, set, read } = await startSite();
  const faces = { up: [2, -61, 0], west: [3, -60, 0], down: [2, -58, 0] };
  set(...faces.west, 'stone');
  set(...faces.down, 'stone');
  const unplaced = game.materials.items.filter(({ name, places }) => {
    if (!places) return false;
    const placed = Object.entries(faces).filter(([face, at]) => {
      const y = face === 'down' ? -59 : -60;
      alex.give(name);
      alex.click(...at, { face });
      const isPlaced = read(2, y, 0) !== 'air';
      alex.dig(2, y, 0);
      return isPlaced;
    });
    return placed.length === 0;
  });
  const crops = 'beetroot_seeds carrot melon_seeds nether_wart potato pumpkin_seeds wheat_seeds'.split(' ');
  expect(unplaced.map(({ name }) => name).sort()).toEqual([...crops, 'kelp', 'seagrass'].sort());
  expect([read(2, -60, 0), read(2, -59, 0), read(2, -60, 1)]).toEqual(['air', 'air', 'air']);
});

test('slabs merge, and candles and snow pile up to their limits', async () => {
  const { alex, set, read } = await startSite();
  alex.put('oak_slab', 2, 0);
  alex.click(2, -60, 0, { face: 'south', height: 0.25 });
  alex.click(2, -60, 0, { height: 0.5 });
  expect([read(2, -60, 0, 'type'), read(2, -60, 1, 'type')]).toEqual(['oak_slab double', 'oak_slab bottom']);
  alex.click(2, -60, 0, { face: 'south', height: 0.8 });
  expect(read(2, -60, 1, 'type')).toBe('oak_slab double');

  for (let count = 0; count < 5; count++) alex.put('candle', -2, 0);
  expect(read(-2, -60, 0, 'candles')).toBe('candle 4');
  set(0, -60, 2, 'snow[layers=7]');
  alex.give('snow');
  alex.click(0, -60, 2);
  alex.click(0, -60, 2);
  expect([read(0, -60, 2, 'layers'), read(0, -59, 2, 'layers')]).toEqual(['snow 8', 'snow 1']);
});

test('a block keeps the source of water that it is put in, and leaves it behind', async () => {
  const { alex, set, read } = await startSite();
  set(2, -60, 0, 'water');
  set(2, -60, 2, 'water[level=3]');
  alex.put('oak_stairs', 2, 0);
  alex.put('oak_stairs', 2, 2);
  expect([0, 2].map((z) => read(2, -60, z, 'waterlogged'))).toEqual(['oak_stairs true', 'oak_stairs false']);
  for (const z of [0, 2]) alex.dig(2, -60, z);
  expect([0, 2].map((z) => read(2, -60, z))).toEqual(['water', 'air']);
});

test('stairs turn corners, and straighten when the neighbour goes', async () => {
  const { alex, read } = await startSite();
  alex.look('north');
  alex.put('oak_stairs', 2, 0);
  alex.look('west');
  alex.put('stone_stairs', 2, -1);
  expect(read(2, -60, 0, 'shape')).toBe('oak_stairs outer_left');
  alex.dig(2, -60, -1);
  expect(read(2, -60, 0, 'shape')).toBe('oak_stairs straight');
  alex.look('east');
  alex.put('stone_stairs', 2, 1);
  expect(read(2, -60, 0, 'shape')).toBe('oak_stairs inner_right');
});

test('fences, panes and walls join their own kind and whole faces', async () => {
  const { alex, set, read } = await startSite();
  const arms = 'north east south west';
  set(3, -60, 0, 'stone');
  set(1, -60, 0, 'oak_leaves');
  alex.put('oak_fence', 2, 0);
  alex.put('birch_fence', 2, 1);
  alex.put('nether_brick_fence', 2, -1);
  expect(read(2, -60, 0, arms)).toBe('oak_fence false true true false');
  alex.dig(3, -60, 0);
  expect(read(2, -60, 0, arms)).toBe('oak_fence false false true false');

  alex.put('cobblestone_wall', -2, 0);
  alex.put('glass_pane', -2, -1);
  expect([read(-2, -60, 0, `${arms} up`), read(-2, -60, -1, 'south')]).toEqual([
    'cobblestone_wall low none none none true',
    'glass_pane true',
  ]);
  alex.put('oak_fence_gate', -2, 1);
  alex.put('cobblestone_wall', -3, 1);
  expect(read(-2, -60, 1, 'in_wall')).toBe('oak_fence_gate true');
  alex.dig(-2, -60, 1);
  alex.put('stone', -2, 1);
  expect(read(-2, -60, 0, `${arms} up`)).toBe('cobblestone_wall low none low none false');
  alex.click(-2, -60, 0);
  expect(read(-2, -60, 0, `${arms} up`)).toBe('cobblestone_wall tall none tall none false');
});

test('a door hangs on the clicked side, and the next one mirrors it', async () => {
  const { alex, read } = await startSite();
  alex.look('north');
  alex.put('oak_door', 0, -2, { across: { x: 0.2, z: 0.5 } });
  alex.put('oak_door', 1, -2, { across: { x: 0.2, z: 0.5 } });
  alex.put('oak_door', 3, -2, { across: { x: 0.8, z: 0.5 } });
  expect([0, 1, 3].map((x) => read(x, -59, -2, 'half facing hinge'))).toEqual([
    'oak_door upper north left',
    'oak_door upper north right',
    'oak_door upper north right',
  ]);
});

test.each([
  ['oak_door', [2, -59, 0]],
  ['sunflower', [2, -59, 0]],
  ['red_bed', [2, -60, 1]],
])('%s needs room for both halves, names both, and goes whole', async (item, other) => {
  const { alex, set, read, listen } = await startSite();
  const [places, breaks] = [listen('blockPlace', () => allow()), listen('blockBreak', () => allow())];
  const named = ({ heard }) => heard.map(({ blocks }) => blocks.map(({ x, y, z }) => [x, y, z]));
  set(...other, 'stone');
  alex.put(item, 2, 0);
  set(...other, 'air');
  alex.put(item, 2, 0);
  expect([read(2, -60, 0), read(...other)]).toEqual([item, item]);
  alex.dig(...other);
  expect([read(2, -60, 0), read(...other)]).toEqual(['air', 'air']);
  expect([named(places), named(breaks)]).toEqual([[[[2, -60, 0], other]], [[other, [2, -60, 0]]]]);
});

test('a block in the place of tall grass takes all of it away, and says so', async () => {
  const { alex, read, listen } = await startSite();
  alex.put('tall_grass', 2, 0);
  const { heard } = listen('blockPlace', () => allow());
  alex.put('stone', 2, 0);
  expect([read(2, -60, 0), read(2, -59, 0)]).toEqual(['stone', 'air']);
  expect(heard[0].blocks[1]).toEqual({ x: 2, y: -59, z: 0, type: 'minecraft:air', state: {} });
});

test('a chest joins the one beside it, which the event names, unless the player sneaks', async () => {
  const { alex, read, listen } = await startSite();
  const types = () => [0, 1, 2].map((x) => read(x, -60, 2, 'type').trim());
  alex.put('chest', 1, 2);
  const refusing = listen('blockPlace', refuse);
  alex.put('chest', 0, 2);
  expect(refusing.heard[0].blocks).toMatchObject([
    { x: 0, state: { type: 'left' } },
    { x: 1, state: { type: 'right' } },
  ]);
  expect(types()).toEqual(['air', 'chest single', 'air']);
  refusing.subscription[Symbol.dispose]();
  alex.does.setSneaking(true);
  alex.put('chest', 0, 2);
  alex.does.setSneaking(false);
  alex.put('chest', 2, 2);
  expect(types()).toEqual(['chest single', 'chest left', 'chest right']);
  const breaking = listen('blockBreak', () => allow());
  alex.dig(2, -60, 2);
  expect(breaking.heard[0].blocks.map(({ x }) => x)).toEqual([2, 1]);
  expect(types()).toEqual(['chest single', 'chest single', 'air']);
});

test("a body is in the way only of a block's real shape", async () => {
  const { alex, read, set } = await startSite();
  alex.put('oak_slab', 0, 0);
  expect(read(0, -60, 0)).toBe('air');
  alex.put('oak_door', 0, 0);
  expect(read(0, -60, 0)).toBe('oak_door');
  set(2, -60, 0, 'oak_slab');
  alex.walk(2.5, 0.5, -59.5);
  alex.give('oak_slab');
  alex.click(2, -60, 0, { height: 0.5 });
  expect(read(2, -60, 0, 'type')).toBe('oak_slab bottom');
});

test('in survival the item goes in the step that writes the block, and only then', async () => {
  const { alex, read, listen } = await startSite({ settings: { gameMode: 'survival' } });
  const places = listen('blockPlace');
  alex.give('stone', 2);
  for (const z of [0, 1, 2]) alex.click(2, -61, z);
  expect(alex.slot()).toBe('2 stone');
  await places.answer(refuse());
  expect(alex.slot()).toBe('2 stone');
  await places.answer();
  expect(alex.slot()).toBe('1 stone');
  alex.give('dirt');
  await places.answer();
  expect([0, 1, 2].map((z) => read(2, -60, z))).toEqual(['air', 'stone', 'air']);
  expect([alex.slot(), places.outcomes.at(-1).cancelled]).toEqual(['1 dirt', true]);
});

test('both halves are held while parked: another player waits for either, and a write to either overtakes', async () => {
  const { alex, builder, read, set, listen } = await startSite();
  const sam = builder('Sam');
  const places = listen('blockPlace');
  alex.put('red_bed', 2, 0);
  sam.put('stone', 2, 1);
  expect(places.heard).toHaveLength(1);
  await places.answer();
  expect([places.heard.length, read(2, -60, 1)]).toEqual([1, 'red_bed']);
  alex.put('oak_door', 3, 0);
  set(3, -59, 0, 'glass');
  await places.answer();
  expect([read(3, -60, 0), read(3, -59, 0)]).toEqual(['air', 'glass']);
});

test('spawn protection stops half a bed and the use of a door, but plugins hear the click', async () => {
  const { alex, read, set, listen } = await startSite({ settings: { spawnProtection: 1 } });
  const { heard } = listen('playerInteract', () => allow());
  alex.look('west');
  alex.put('red_bed', 2, 0);
  set(1, -60, 1, 'oak_trapdoor');
  alex.click(1, -60, 1);
  expect([read(2, -60, 0), read(1, -60, 1, 'open'), heard.length]).toEqual(['air', 'oak_trapdoor false', 2]);
});

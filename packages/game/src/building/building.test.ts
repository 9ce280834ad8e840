import { expect, test } from 'vitest';
import { allow, refuse, startGame } from '../game.testkit.ts';

test('the events name the player, the place and the blocks', async () => {
  const { join, listen, blockAt } = await startGame();
  const alex = join('Alex');
  const breaks = listen('blockBreak', refuse);
  const places = listen('blockPlace', () => allow());
  alex.dig(2, -61, 0);
  alex.hold('stone', 40);
  alex.click(2, -61, 0, { hand: 'off' });
  const common = { player: alex.uuid, playerName: 'Alex', world: 'world', x: 2, z: 0 };
  const [type, state] = ['minecraft:grass_block', { snowy: false }];
  const blocks = [{ x: 2, y: -61, z: 0, type, state }];
  expect(breaks.heard).toEqual([{ ...common, y: -61, block: type, state, blocks, dropItems: false, item: null }]);
  expect(places.heard).toEqual([
    {
      ...common,
      y: -60,
      block: 'minecraft:stone',
      state: {},
      replaced: { type: 'minecraft:air', state: {} },
      blockAgainst: 'minecraft:grass_block',
      blocks: [{ x: 2, y: -60, z: 0, type: 'minecraft:stone', state: {} }],
      face: 'up',
      hand: 'off',
    },
  ]);
  expect([blockAt(2, -61, 0), blockAt(2, -60, 0)]).toEqual(['grass_block', 'stone']);
});

test('nothing changes out of reach, outside the world or inside a player, and each try is settled', async () => {
  const { join, listen, task } = await startGame();
  const alex = join('Alex');
  const events = [listen('blockBreak'), listen('blockPlace')];
  alex.hold('stone');
  alex.dig(7, -61, 0);
  alex.dig(2 ** 25 - 1, -61, 0);
  alex.click(7, -61, 0);
  alex.click(0, -61, 0);
  alex.click(1, -64, 0, { face: 'down' });
  task('world.setBlock', { x: 1, y: 319, z: 0, blockType: 'stone' });
  alex.walk(0.5, 0.5, 319);
  alex.click(1, 319, 0);
  expect(events.flatMap(({ heard }) => heard)).toEqual([]);
  expect(alex.got('settled')).toHaveLength(6);
});

test('a block replaces grass and water, and one without a body goes where a player stands', async () => {
  const { join, task, blockAt } = await startGame();
  const alex = join('Alex');
  task('world.setBlock', { x: 2, y: -60, z: 0, blockType: 'short_grass' });
  task('world.setBlock', { x: 3, y: -60, z: 0, blockType: 'water' });
  alex.hold('stone');
  alex.click(2, -60, 0);
  alex.click(3, -61, 0);
  alex.hold('torch', 4);
  alex.does.holdSlot(4);
  alex.click(0, -61, 0);
  expect([2, 3, 0].map((x) => blockAt(x, -60, 0))).toEqual(['stone', 'stone', 'torch']);
});

test.each([
  ['oak_log', 'oak_log', { axis: 'z' }],
  ['oak_stairs', 'oak_stairs', { facing: 'west', half: 'top' }],
  ['oak_slab', 'oak_slab', { type: 'top' }],
  ['furnace', 'furnace', { facing: 'east' }],
  ['soul_torch', 'soul_wall_torch', { facing: 'south' }],
  ['redstone', 'redstone_wire', {}],
])('%s, put high on a south face while looking west, is %s %o', async (item, block, state) => {
  const { join, task } = await startGame();
  const alex = join('Alex');
  task('world.setBlock', { x: 2, y: -60, z: 0, blockType: 'stone' });
  alex.does.move({ look: { yaw: -265, pitch: 0 }, onGround: true });
  alex.hold(item);
  alex.click(2, -60, 0, { face: 'south', height: 0.8 });
  expect(task('world.getBlock', { x: 2, y: -60, z: 1 })).toMatchObject({ type: `minecraft:${block}`, state });
});

test('in survival a block breaks when a dig that began on it finishes, but bedrock never', async () => {
  let nowMs = 0;
  const { join, task, blockAt } = await startGame({ settings: { gameMode: 'survival' }, now: () => nowMs });
  const alex = join('Alex');
  const dig = (y, ...stages) => {
    for (const stage of stages) {
      nowMs += 10_000;
      alex.dig(1, y, 0, stage);
    }
    return blockAt(1, y, 0);
  };
  task('world.setBlock', { x: 1, y: -60, z: 0, blockType: 'poppy' });
  expect(dig(-60, 'start')).toBe('air');
  expect(dig(-61, 'finish', 'start', 'abort', 'finish', 'start')).toBe('grass_block');
  expect(dig(-61, 'finish')).toBe('air');
  expect(dig(-64, 'start', 'finish')).toBe('bedrock');
});

test.each(['adventure', 'spectator'])('in %s mode nothing is dug, placed or conjured', async (gameMode) => {
  const { join, blockAt } = await startGame({ settings: { gameMode } });
  const alex = join('Alex');
  alex.dig(2, -61, 0);
  alex.dig(2, -61, 0, 'finish');
  alex.hold('stone');
  alex.click(2, -61, 0);
  expect([blockAt(2, -61, 0), blockAt(2, -60, 0)]).toEqual(['grass_block', 'air']);
  expect(alex.got('inventory').at(-1).player.inventory.slots.filter(Boolean)).toEqual([]);
});

test('a sword breaks nothing in creative mode', async () => {
  const { join, blockAt } = await startGame();
  const alex = join('Alex');
  alex.hold('iron_sword');
  alex.dig(2, -61, 0);
  expect(blockAt(2, -61, 0)).toBe('grass_block');
});

test('an impossible stack is corrected, and picking a block fills a free slot', async () => {
  const { join } = await startGame();
  const alex = join('Alex');
  for (const stack of [
    [41, 1, 1],
    [0, 99_999, 1],
    [0, 1, 65],
    [0, 1, -1],
  ])
    alex.does.conjure(...stack);
  const { inventory } = alex.got('inventory')[4].player;
  expect(inventory.slots.filter(Boolean)).toEqual([]);
  alex.hold('stone');
  for (const y of [-61, -62, -61, -60]) alex.does.pickBlock({ x: 0, y, z: 0 });
  expect(inventory.slots.filter(Boolean).map(({ type }) => type.name)).toEqual(['stone', 'grass_block', 'dirt']);
  expect(inventory.heldSlot).toBe(1);
});

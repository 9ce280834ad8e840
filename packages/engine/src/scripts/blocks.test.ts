import { expect, test } from 'vitest';
import { startStage } from './stage.testkit.ts';

/** Gives the probe `here`, the overworld; `at`, a location; and `failure`, what a call throws. */
async function startGround() {
  const stage = await startStage();
  const alex = stage.join('Alex');
  await stage.run(({ world }) => {
    globalThis.here = world.getDimension('overworld');
    globalThis.at = (x, y, z) => ({ x, y, z });
    globalThis.failure = (call) => {
      try {
        call();
      } catch (error) {
        return `${error.name}: ${error.message}`;
      }
    };
  });
  return { ...stage, alex };
}
declare const here, at, failure;

test('a block is a place: it shows what is there now, and throws where there is none to show', async () => {
  const { run, task, blockAt, alex, tick } = await startGround();
  expect(
    await run(() => {
      const block = here.getBlock(at(-0.5, -60.1, 2.9));
      globalThis.kept = block;
      const { location, typeId, isAir, isSolid, isLiquid, isValid } = block;
      const around = [block.above(), block.below(2), block.north(), block.south(), block.west(), block.east(3)];
      return {
        facts: { location, typeId, isAir, isSolid, isLiquid, isValid, isHere: block.dimension === here },
        around: [...around, block.offset(at(1, 2, 3))].map(({ x, y, z }) => `${x} ${y} ${z}`),
        centres: [block.center(), block.bottomCenter()],
      };
    }),
  ).toEqual({
    facts: {
      location: { x: -1, y: -61, z: 2 },
      typeId: 'minecraft:grass_block',
      isAir: false,
      isSolid: true,
      isLiquid: false,
      isValid: true,
      isHere: true,
    },
    around: ['-1 -60 2', '-1 -63 2', '-1 -61 1', '-1 -61 3', '-2 -61 2', '2 -61 2', '0 -59 5'],
    centres: [
      { x: -0.5, y: -60.5, z: 2.5 },
      { x: -0.5, y: -61, z: 2.5 },
    ],
  });

  task('world.setBlock', { x: -1, y: -61, z: 2, blockType: 'water' });
  expect(await run(() => [globalThis.kept.typeId, globalThis.kept.isLiquid])).toEqual(['minecraft:water', true]);

  alex.updates.length = 0;
  await run(({ BlockTypes }) => {
    here.setBlockType(at(3, -60, 3), 'gold_block');
    here.getBlock(at(4, -60, 3)).setType(BlockTypes.get('oak_slab'));
    here.getBlock(at(4, -60, 3)).setWaterlogged(true);
  });
  await tick();
  expect(blockAt(3, -60, 3)).toBe('gold_block');
  expect(task('world.getBlock', { x: 4, y: -60, z: 3 }).state).toEqual({ type: 'bottom', waterlogged: true });
  expect(alex.got('sectionChanged')).not.toEqual([]);

  expect(
    await run(() =>
      [
        () => here.getBlock(at(5000, 0, 0)),
        () => here.setBlockType(at(5000, 0, 0), 'stone'),
        () => here.getBlockBelow(at(5000, 0, 0)),
        () => here.getBlock(at(0, 320, 0)),
        () => here.getBlock(at(0, -64, 0)).below(),
        () => here.setBlockType(at(0, -65, 0), 'stone'),
        () => here.getBlock(at(4e7, 0, 0)),
        () => here.setBlockType(at(0, 0, 0), 'stoen'),
        () => here.getBlock(at(0, -61, 0)).setWaterlogged(true),
        () => here.getBlock(at(0, 0, 0)).getRedstonePower(),
      ].map(failure),
    ),
  ).toEqual([
    ...Array(3).fill(expect.stringMatching(/^LocationInUnloadedChunkError: /)),
    'LocationOutOfWorldBoundariesError: 0, 320, 0 is outside world, which has y from -64 to 319.',
    ...Array(3).fill(expect.stringMatching(/^LocationOutOfWorldBoundariesError: /)),
    expect.stringMatching(/^InvalidArgumentError: .*stoen/),
    'InvalidArgumentError: minecraft:grass_block cannot be waterlogged.',
    'NotSupportedError: Block.getRedstonePower is not supported by Yeow.',
  ]);
});

test("permutations have Java's states with their types, and a wrong one is told the choices", async () => {
  const { run, task } = await startGround();
  expect(
    await run(({ BlockPermutation, BlockTypes, BlockStates }) => {
      const lit = BlockPermutation.resolve('candle', { lit: true });
      const block = here.getBlock(at(2, -60, 0));
      block.setPermutation(lit.withState('candles', 3));
      return {
        states: lit.getAllStates(),
        read: [block.permutation.getState('candles'), block.permutation.getState('facing') ?? 'none'],
        isInterned:
          block.permutation.withState('candles', 1) === lit && lit.type === BlockTypes.get('minecraft:candle'),
        matches: [
          block.matches('candle'),
          block.matches('candle', { lit: true }),
          block.matches('candle', { candles: 1 }),
          lit.matches('stone'),
        ],
        types: [
          BlockTypes.get('stick') ?? 'none',
          BlockTypes.getAll().length > 1000,
          BlockStates.get('axis').validValues,
        ],
        wrong: [
          () => BlockPermutation.resolve('oak_log', { pillar_axis: 'x' }),
          () => lit.withState('candles', 9),
          () => lit.getState('open_bit'),
        ].map(failure),
      };
    }),
  ).toEqual({
    states: { candles: 1, lit: true, waterlogged: false },
    read: [3, 'none'],
    isInterned: true,
    matches: [true, true, false, false],
    types: ['none', true, ['x', 'y', 'z']],
    wrong: [
      expect.stringMatching(/no property "pillar_axis". It has: axis/),
      expect.stringMatching(/must be one of 1, 2, 3, 4, not 9/),
      expect.stringMatching(/"open_bit".* minecraft:candle has: candles, lit, waterlogged/),
    ],
  });
  expect(task('world.getBlock', { x: 2, y: -60, z: 0 }).state).toEqual({ candles: 3, lit: true, waterlogged: false });

  expect(
    await run(({ BlockPermutation }) =>
      ['oak_wall_sign', 'wall_torch', 'cobblestone_wall', 'air', 'water'].map((id) => {
        const stack = BlockPermutation.resolve(id).getItemStack(20);
        return stack ? `${stack.amount} ${stack.typeId}` : 'none';
      }),
    ),
  ).toEqual(['16 minecraft:oak_sign', '20 minecraft:torch', '20 minecraft:cobblestone_wall', 'none', 'none']);
});

test('a fill changes what its filter lets through, says which places, and does all or nothing', async () => {
  const { run, blockAt, task } = await startGround();
  expect(
    await run(({ BlockVolume, ListBlockVolume, BlockPermutation }) => {
      const places = (volume) => [...volume.getBlockLocationIterator()].map(({ x, y, z }) => `${x} ${y} ${z}`);
      const row = new BlockVolume(at(17, -60, 4), at(14, -61, 4));
      const lying = BlockPermutation.resolve('oak_log', { axis: 'x' });
      return [
        places(here.fillBlocks(row, 'oak_log', { blockFilter: { includeTypes: ['air'] } })),
        places(here.fillBlocks(new ListBlockVolume([at(15, -60, 4), at(15.5, -60, 4), at(17, -60, 4)]), lying)),
        places(here.getBlocks(row, { includePermutations: [lying] })),
        places(
          here.fillBlocks(row, 'glass', {
            blockFilter: { excludePermutations: [lying], excludeTypes: ['grass_block'] },
          }),
        ),
        here.fillBlocks(new BlockVolume(at(14, -60, 4), at(14, -60, 4)), 'glass').getCapacity(),
        [here.containsBlock(row, { includeTypes: ['glass'] }), here.containsBlock(row, { includeTypes: ['air'] })],
      ];
    }),
  ).toEqual([
    ['14 -60 4', '15 -60 4', '16 -60 4', '17 -60 4'],
    ['15 -60 4', '17 -60 4'],
    ['15 -60 4', '17 -60 4'],
    ['14 -60 4', '16 -60 4'],
    0,
    [true, false],
  ]);
  expect([14, 15, 16, 17].map((x) => blockAt(x, -60, 4))).toEqual(['glass', 'oak_log', 'glass', 'oak_log']);
  expect(blockAt(14, -61, 4)).toBe('grass_block');

  expect(
    await run(({ BlockVolume }) =>
      [at(900, 0, 0), at(32, 31, 31), at(0, 400, 0)]
        .map((to) => failure(() => here.fillBlocks(new BlockVolume(at(0, 0, 0), to), 'stone')))
        .concat(failure(() => here.getBlocks(new BlockVolume(at(0, 0, 0), at(1, 1, 1)), { includeTags: ['wood'] }))),
    ),
  ).toEqual([
    expect.stringMatching(/^LocationInUnloadedChunkError/),
    expect.stringMatching(/^LimitError: .* 33792 blocks; the most is 32768/),
    expect.stringMatching(/^LocationOutOfWorldBoundariesError/),
    expect.stringMatching(/^NotSupportedError: .*includeTags/),
  ]);
  expect(blockAt(0, 0, 0)).toBe('air');

  const [partly, whole] = await run(({ BlockVolume }) => [
    here.fillBlocks(new BlockVolume(at(0, 0, 0), at(900, 0, 0)), 'stone', { ignoreChunkBoundErrors: true }).getMax().x,
    here.fillBlocks(new BlockVolume(at(-16, 10, -16), at(15, 41, 15)), 'stone').getCapacity(),
  ]);
  expect([blockAt(partly, 0, 0), task('world.isChunkLoaded', { x: (partly + 1) / 16, z: 0 })]).toEqual([
    'stone',
    false,
  ]);
  expect(whole).toBe(32_768);

  expect(
    await run(({ BlockVolume }) => {
      const box = new BlockVolume(at(3, 0, 0), at(0, 1, 2));
      box.translate(at(1, 0, 0));
      const lies = (from, to) => box.intersects(new BlockVolume(from, to));
      return [
        [box.getMin(), box.getSpan(), box.getCapacity(), box.getBlockLocationIterator().next().value],
        [box.isInside(at(4.9, 1, 2)), box.isInside(at(0, 0, 0))],
        [lies(at(5, 0, 0), at(6, 0, 0)), lies(at(1, 0, 0), at(2, 1, 1)), lies(at(4, 0, 0), at(6, 0, 0))],
      ];
    }),
  ).toEqual([
    [{ x: 1, y: 0, z: 0 }, { x: 4, y: 2, z: 3 }, 24, { x: 1, y: 0, z: 0 }],
    [true, false],
    [0, 1, 2],
  ]);
});

test('rays and columns find the first block that counts; light, containers and signs are as the game has them', async () => {
  const { run, task } = await startGround();
  for (const [y, blockType] of [
    [-60, 'short_grass'],
    [-55, 'glass'],
    [-50, 'stone'],
  ]) {
    task('world.setBlock', { x: 3, y, z: 3, blockType });
  }
  expect(
    await run(() => {
      const hit = here.getBlockFromRay(at(0.5, -54.75, 3.5), at(2, 0, 0));
      const heights = [
        here.getTopmostBlock({ x: 3.5, z: 3.5 }),
        here.getTopmostBlock({ x: 3, z: 3 }, -51),
        here.getBlockAbove(at(3, -55, 3)),
        here.getBlockAbove(at(3, -50, 3)),
        here.getBlockBelow(at(3, -55, 3)),
        here.getBlockBelow(at(3, -55, 3), { includePassableBlocks: true }),
        here.getBlockBelow(at(3, 0, 3), { includeTypes: ['dirt'] }),
        here.getBlockBelow(at(3, 0, 3), { excludeTypes: ['stone'], maxDistance: 52 }),
      ];
      return [hit.block.typeId, hit.face, hit.faceLocation, heights.map((block) => block?.y ?? 'none')];
    }),
  ).toEqual(['minecraft:glass', 'West', { x: 0, y: 0.25, z: 0.5 }, [-50, -55, -50, 'none', -61, -60, -62, 'none']]);

  task('world.setBlock', { x: 8, y: -60, z: 8, blockType: 'torch' });
  expect(
    await run(({ world, TimeOfDay }) =>
      [TimeOfDay.Noon, TimeOfDay.Midnight].map((time) => {
        world.setTimeOfDay(time);
        const open = at(-9, -60, -9);
        return [here.getLightLevel(open), here.getSkyLightLevel(open), here.getBlock(at(9, -60, 8)).getLightLevel()];
      }),
    ),
  ).toEqual([
    [15, 15, 15],
    [4, 15, 13],
  ]);

  task('world.setBlock', { x: 2, y: -60, z: 2, blockType: 'barrel' });
  await run(({ ItemStack }) => {
    here
      .getBlock(at(2, -60, 2))
      .getComponent('inventory')
      .container.addItem(new ItemStack('apple', 2));
  });
  expect(task('inventory.getItem', { x: 2, y: -60, z: 2, slot: 0 })).toMatchObject({ amount: 2 });

  const signed = await run(({ BlockComponentTypes, SignSide, DyeColor }) => {
    const block = here.getBlock(at(1, -60, 1));
    const before = block.getComponent('sign') ?? 'none';
    block.setType('oak_sign');
    const sign = block.getComponent(BlockComponentTypes.Sign);
    globalThis.kept = sign;
    sign.setText('<red>\n§aShop');
    sign.setTextDyeColor(DyeColor.Silver, SignSide.Back);
    sign.setWaxed(true);
    return [before, sign.getText(), sign.getTextDyeColor(SignSide.Back), failure(() => sign.setText('1\n2\n3\n4\n5'))];
  });
  expect(signed).toEqual(['none', '<red>\n§aShop', 'Silver', 'InvalidArgumentError: A sign has 4 lines, not 5.']);
  expect(task('sign.get', { x: 1, y: -60, z: 1 })).toMatchObject({
    front: { lines: ['<red>', '§aShop', '', ''] },
    back: { color: 'light_gray' },
    waxed: true,
  });
  task('world.setBlock', { x: 1, y: -60, z: 1, blockType: 'air' });
  expect(await run(() => [globalThis.kept.isValid, failure(() => globalThis.kept.setText('x'))])).toEqual([
    false,
    expect.stringMatching(/The sign at 1, -60, 1 in world is gone/),
  ]);
});

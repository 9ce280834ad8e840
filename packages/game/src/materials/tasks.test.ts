import { expect, test } from 'vitest';
import { sharedMaterials } from './materials.ts';
import { materialTasks } from './tasks.ts';

const { 'material.describeBlock': describeBlock } = materialTasks(sharedMaterials());

test('a block is described with its whole state and its choices, or refused by name', () => {
  expect(describeBlock({ blockType: 'oak_slab', state: { type: 'top' } })).toEqual({
    type: 'minecraft:oak_slab',
    state: { type: 'top', waterlogged: false },
    choices: { type: ['top', 'bottom', 'double'], waterlogged: [true, false] },
    isAir: false,
    isLiquid: false,
    isSolid: true,
  });
  expect(describeBlock({ blockType: 'lava' })).toMatchObject({ isLiquid: true, isSolid: false, state: { level: 0 } });
  expect(() => describeBlock({ blockType: 'stick' })).toThrow('stick');
  expect(() => describeBlock({ blockType: 'stone', state: { lit: true } })).toThrow('has no property "lit"');
});

import type { Exports } from '../describe/module.ts';
import { Block } from './block.ts';
import { BlockStates } from './block-states.ts';
import { BlockType, BlockTypes } from './block-type.ts';
import { componentTypes } from './components.ts';
import { direction } from './direction.ts';
import { BlockPermutation } from './permutation.ts';
import { BlockSignComponent, dyeColor, signSide } from './sign.ts';
import { BlockVolume, BlockVolumeBase, intersection, ListBlockVolume } from './volumes.ts';

export const blockExports: Exports = {
  facades: [
    Block,
    BlockPermutation,
    BlockType,
    BlockTypes,
    BlockStates,
    BlockSignComponent,
    BlockVolumeBase,
    BlockVolume,
    ListBlockVolume,
  ],
  enums: [direction, componentTypes, signSide, dyeColor, intersection],
};

import type { TaskResult } from '@yeow/catalogue';
import { enumeration, type ValueOf } from '../describe/types.ts';

export const direction = enumeration('Direction', {
  Down: 'Down',
  East: 'East',
  North: 'North',
  South: 'South',
  Up: 'Up',
  West: 'West',
});

export type Face = NonNullable<TaskResult<'world.raycast'>>['face'];

const BY_FACE = { down: 'Down', east: 'East', north: 'North', south: 'South', up: 'Up', west: 'West' } as const;

export const directionOf = (face: Face): ValueOf<typeof direction> => BY_FACE[face];

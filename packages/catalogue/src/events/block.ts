import type { EventFamily } from '../declare.ts';
import { string } from '../shapes.ts';
import { blockPosition, key } from '../values.ts';
import { actor } from './player.ts';

const place = { world: string, ...blockPosition };

export const blockEvents = {
  blockBreak: {
    doc: 'A player is about to break a block.',
    fields: { ...actor, block: key, ...place },
    cancellable: true,
    mods: {},
  },
  blockPlace: {
    doc: 'A player is about to place `block` against `blockAgainst`.',
    fields: { ...actor, block: key, ...place, blockAgainst: key },
    cancellable: true,
    mods: {},
  },
} as const satisfies EventFamily;

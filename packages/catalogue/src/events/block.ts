import type { EventFamily } from '../declare.ts';
import { object, string } from '../shapes.ts';
import { blockPosition, blockState, key } from '../values.ts';
import { actor } from './player.ts';

const place = { world: string, ...blockPosition };
const replaced = object({ type: key, state: blockState });

export const blockEvents = {
  blockBreak: {
    doc: 'A player is about to break a block.',
    fields: { ...actor, block: key, state: blockState, ...place },
    cancellable: true,
    mods: {},
  },
  blockPlace: {
    doc: 'A player is about to place `block` against `blockAgainst`, where `replaced` is now.',
    fields: { ...actor, block: key, state: blockState, ...place, blockAgainst: key, replaced },
    cancellable: true,
    mods: {},
  },
} as const satisfies EventFamily;

import type { EventFamily } from '../declare.ts';
import { choice, object, string } from '../shapes.ts';
import { blockPosition, key } from '../values.ts';
import { actor } from './player.ts';

const place = { world: string, ...blockPosition };
const bucketUse = { ...actor, bucket: key, fluid: key, hand: choice('main', 'off'), ...place };

export const fluidEvents = {
  playerBucketFill: {
    doc: 'A player is about to take `fluid` from this block into `bucket`.',
    fields: bucketUse,
    cancellable: true,
    mods: {},
  },
  playerBucketEmpty: {
    doc: 'A player is about to pour `fluid` from `bucket` into this block.',
    fields: bucketUse,
    cancellable: true,
    mods: {},
  },
  fluidFlow: {
    doc: '`fluid` is about to flow from the block `source` into this one, where `block` is now. That may be the other fluid, which then hardens, or the same, which gets deeper. A cancelled flow is not raised again until a block beside its source changes.',
    fields: { fluid: key, block: key, ...place, source: object(blockPosition) },
    cancellable: true,
    mods: {},
  },
} as const satisfies EventFamily;

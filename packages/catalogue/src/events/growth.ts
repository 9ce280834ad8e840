import type { EventFamily } from '../declare.ts';
import { object, optional, string } from '../shapes.ts';
import { blockPosition, blockState, key } from '../values.ts';

const change = { block: key, world: string, ...blockPosition, becomes: object({ type: key, state: blockState }) };

export const growthEvents = {
  blockGrow: {
    doc: 'A plant is about to grow, by itself or by bone meal. `block` is the type that is there now: air for a new fruit, or the new top of a cane or cactus. A fruit has its stem as `source`.',
    fields: { ...change, source: optional(object(blockPosition)) },
    cancellable: true,
    mods: {},
  },
  blockSpread: {
    doc: 'Grass or mycelium is about to spread from `source` to this block.',
    fields: { ...change, source: object(blockPosition) },
    cancellable: true,
    mods: {},
  },
  blockFade: {
    doc: 'Ice or snow is about to melt, grass to die back, farmland to dry to dirt, or fire to burn out.',
    fields: change,
    cancellable: true,
    mods: {},
  },
} as const satisfies EventFamily;

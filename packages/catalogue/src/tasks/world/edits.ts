import type { TaskFamily } from '../../declare.ts';
import { bool, choice, int, limited, list, named, object, optional, string, withDefault } from '../../shapes.ts';
import { blockPosition, blockState, key } from '../../values.ts';
import { base64, world } from './values.ts';

const corner = named('{x, y, z}', object(blockPosition));
const side = limited(int, { minimum: 1 });
const size = { width: side, height: side, length: side };
const skipAir = withDefault(bool, false);

export const editTasks = {
  'world.fill': {
    doc: 'Fills the box between two corners, or only the block types in `replace`. Gives the number of blocks changed.',
    params: {
      world,
      from: corner,
      to: corner,
      blockType: key,
      state: optional(blockState),
      replace: optional(limited(list(key), { maxItems: 2048 })),
    },
    result: int,
  },
  'world.readRegion': {
    doc:
      'Reads the box between two corners. `palette` lists blocks such as `minecraft:oak_log[axis=y]`, with spaces ' +
      'between. `data` has a 16-bit little-endian index into it for each block, at `(y * length + z) * width + x`. ' +
      '`blockEntities` lists the data of signs and the like in the same way, each as that number, `:` and opaque text.',
    params: { world, from: corner, to: corner },
    result: object({ ...size, palette: string, data: base64, blockEntities: string }),
  },
  'world.writeRegion': {
    doc: 'Writes what `world.readRegion` gives, with its lowest corner at `at`. Gives the number of blocks changed.',
    params: {
      world,
      at: corner,
      ...size,
      palette: string,
      data: base64,
      blockEntities: withDefault(string, ''),
      skipAir,
    },
    result: int,
  },
  'world.paste': {
    doc: 'Pastes a `.schem` file. `at` takes the point that it was copied from, as in WorldEdit, or its lowest corner.',
    params: {
      world,
      at: corner,
      schematic: base64,
      anchor: withDefault(choice('origin', 'corner'), 'origin'),
      skipAir,
    },
    result: object({ from: corner, to: corner, changed: int }),
  },
} as const satisfies TaskFamily<'world'>;

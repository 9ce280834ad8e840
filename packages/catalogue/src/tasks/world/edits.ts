import type { TaskFamily } from '../../declare.ts';
import {
  bool,
  choice,
  dictionary,
  int,
  limited,
  list,
  named,
  object,
  optional,
  string,
  withDefault,
} from '../../shapes.ts';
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
      'Reads the box between two corners. `data` has a 16-bit little-endian index into `palette` for each block, at ' +
      '`(y * length + z) * width + x`. By the same number, `blockEntities` has the data of signs and the like, opaque.',
    params: { world, from: corner, to: corner },
    result: object({
      ...size,
      palette: list(object({ type: key, state: blockState })),
      data: base64,
      blockEntities: dictionary(string),
    }),
  },
  'world.writeRegion': {
    doc: 'Writes what `world.readRegion` gives, with its lowest corner at `at`. Gives the number of blocks changed.',
    params: {
      world,
      at: corner,
      ...size,
      palette: limited(list(object({ type: key, state: optional(blockState) })), { maxItems: 65_536 }),
      data: base64,
      blockEntities: optional(dictionary(limited(string, { maxLength: 2 ** 20 }))),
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

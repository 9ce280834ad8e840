import type { TaskFamily } from '../declare.ts';
import { bool, choice, done, limited, list, named, nullable, object, optional, withDefault } from '../shapes.ts';
import { blockPosition, legacy } from '../values.ts';
import { world } from './world/values.ts';

/** A line shows some 15 to 45 characters, and a colour of its own for each takes 14 more. */
const MAX_LINE_LENGTH = 1024;

export const signSide = choice('front', 'back');
export const signLines = limited(list(limited(legacy, { maxLength: MAX_LINE_LENGTH })), { maxItems: 4 });

const dye = choice(
  ...(['white', 'orange', 'magenta', 'light_blue', 'yellow', 'lime', 'pink', 'gray'] as const),
  ...(['light_gray', 'cyan', 'purple', 'blue', 'brown', 'green', 'red', 'black'] as const),
);
const side = object({ lines: signLines, color: named('Dye', dye), glowing: bool });
const place = { world, ...blockPosition };

export const signTasks = {
  'sign.get': {
    doc: 'Reads a sign, with four lines a side. Null if the block is no sign.',
    params: place,
    result: nullable(object({ front: side, back: side, waxed: bool })),
  },
  'sign.set': {
    doc: 'Changes what is given of one side of a sign. `lines` replaces all four, and is never read as MiniMessage. Players cannot edit a `waxed` sign. A block that is no sign is an error.',
    params: {
      ...place,
      side: withDefault(signSide, 'front'),
      lines: optional(signLines),
      color: optional(dye),
      glowing: optional(bool),
      waxed: optional(bool),
    },
    result: done,
  },
} as const satisfies TaskFamily<'sign'>;

import type { EventFamily } from '../declare.ts';
import { list, named, object, optional, string } from '../shapes.ts';
import { key, legacy } from '../values.ts';
import { actor } from './player.ts';

const shown = optional(
  named('MessageObject', object({ key: optional(string), args: optional(list(string)), text: legacy })),
);

export const advancementEvents = {
  playerAdvancementDone: {
    doc: 'A player has completed an advancement. One that is not displayed has no `title` or `description`.',
    fields: { ...actor, advancement: key, title: shown, description: shown },
    cancellable: false,
    mods: {},
  },
} as const satisfies EventFamily;

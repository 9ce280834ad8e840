import type { EventFamily } from '../declare.ts';
import { choice, named, string } from '../shapes.ts';
import { actor } from './player.ts';

const packStatus = named(
  'PackStatus',
  choice(
    'ACCEPTED',
    'DECLINED',
    'DOWNLOADED',
    'SUCCESSFULLY_LOADED',
    'FAILED_DOWNLOAD',
    'FAILED_RELOAD',
    'INVALID_URL',
    'DISCARDED',
  ),
);

export const screenEvents = {
  playerResourcePackStatus: {
    doc: "A client has reported on a pack from `player.sendResourcePack`. `hash` is that pack's, or `''`.",
    fields: { ...actor, status: packStatus, hash: string },
    cancellable: false,
    mods: {},
  },
} as const satisfies EventFamily;

import type { TaskFamily } from '../../declare.ts';
import { bool, limited, list, nullable, number, object, optional, string } from '../../shapes.ts';
import { gameMode, location, uuid } from '../../values.ts';
import { pageSize } from './values.ts';

const identifier = limited(string, { maxLength: 256 });

const offlinePlayer = object({
  uuid,
  name: string,
  firstSeenMs: nullable(number),
  lastSeenMs: number,
  location,
  gamemode: gameMode,
  isOnline: bool,
});

export const offlinePlayerTasks = {
  'offlinePlayer.get': {
    doc:
      'Finds anyone who has joined, by UUID or whole name, in any letter case. Of several who had a name, the one ' +
      'last seen. An online player has their live values. Times are milliseconds since 1970.',
    params: { identifier },
    result: nullable(offlinePlayer),
  },
  'offlinePlayer.list': {
    doc: 'A page of up to 1,000 of all who have joined, by UUID. Pass `next` as `after`; it is null on the last page.',
    params: { after: optional(identifier), limit: pageSize },
    result: object({ players: list(offlinePlayer), next: nullable(uuid) }),
  },
} as const satisfies TaskFamily<'offlinePlayer'>;

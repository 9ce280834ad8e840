import type { Handlers, TaskResult } from '@yeow/catalogue';
import type { PlayerRecord } from '@yeow/storage';
import { andThen } from '../actions/eventually.ts';
import type { Player } from '../players/player.ts';
import type { Parts } from './parts.ts';
import type { Replies } from './replies.ts';

type OfflinePlayer = NonNullable<TaskResult<'offlinePlayer.get'>>;

/** Longer than any name. */
const UUID_LENGTH = 36;

function live({ uuid, name, location, gameMode, isOnline, firstSeenMs }: Player, lastSeenMs: number): OfflinePlayer {
  return {
    uuid,
    name,
    firstSeenMs: firstSeenMs ?? null,
    lastSeenMs,
    location,
    gamemode: gameMode,
    isOnline,
  };
}

export function offlinePlayerTasks({ database, roster, date }: Parts, replies: Replies): Handlers<'offlinePlayer'> {
  function describe({ uuid, name, lastSeenMs, state }: PlayerRecord): OfflinePlayer {
    const player = roster.find(uuid);
    if (player) return live(player, date());
    const { firstSeenMs = null, location, gameMode } = state;
    return { uuid, name, firstSeenMs, lastSeenMs, location, gamemode: gameMode, isOnline: false };
  }

  function find(identifier: string) {
    const player = roster.find(identifier) ?? roster.named(identifier);
    if (player) return live(player, date());
    const isUuid = identifier.length === UUID_LENGTH;
    const found = isUuid ? database.readPlayer(identifier.toLowerCase()) : database.findPlayer(identifier);
    return andThen(found, (record) => (record ? describe(record) : null));
  }

  return {
    'offlinePlayer.get': ({ identifier }, caller) => replies.read(caller, find(identifier)),
    'offlinePlayer.list': ({ after, limit }, caller) => {
      const page = andThen(database.listPlayers(after?.toLowerCase() ?? '', limit + 1), (records) => ({
        players: records.slice(0, limit).map(describe),
        next: (records.length > limit && records[limit - 1]?.uuid) || null,
      }));
      return replies.scan(caller, page);
    },
  };
}

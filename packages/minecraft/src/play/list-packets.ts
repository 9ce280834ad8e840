import type { GameMode, Player } from '@yeow/game';
import { toNbt } from '../text/index.ts';
import type { Packet } from './packet.ts';

export const GAME_MODE_IDS: Record<GameMode, number> = { survival: 0, creative: 1, adventure: 2, spectator: 3 };

const HAT = 0x40;
/** Keeps a packet within what a client takes, however long the skins and names. */
const ENTRIES_PER_PACKET = 50;

/** minecraft-data has the bits of the last two swapped, which does no harm while both are set. */
const CHANGEABLE = { update_game_mode: true, update_display_name: true, update_list_order: true, update_hat: true };

const changeable = ({ uuid, gameMode, looks }: Player) => ({
  uuid,
  gamemode: GAME_MODE_IDS[gameMode],
  displayName: looks.listName && toNbt(looks.listName),
  listPriority: 0,
  showHat: (looks.skinParts & HAT) !== 0,
});

export function listing(players: readonly Player[]): Packet[] {
  const action = { ...CHANGEABLE, add_player: true, update_listed: true, update_latency: true };
  const entries = players.map((player) => ({
    ...changeable(player),
    player: { name: player.name, properties: player.properties },
    listed: 1,
    latency: player.latencyMs,
  }));
  const packets: Packet[] = [];
  while (entries.length > 0) packets.push(['player_info', { action, data: entries.splice(0, ENTRIES_PER_PACKET) }]);
  return packets;
}

export const relisting = (player: Player): Packet => [
  'player_info',
  { action: CHANGEABLE, data: [changeable(player)] },
];

export function latencies(players: readonly Player[]): Packet {
  const data = players.map(({ uuid, latencyMs }) => ({ uuid, latency: latencyMs }));
  return ['player_info', { action: { update_latency: true }, data }];
}

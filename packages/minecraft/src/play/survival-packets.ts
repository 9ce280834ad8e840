import type { SurvivalUpdate } from '@yeow/game';
import { metadata } from '../entities/metadata.ts';
import type { PacketTable } from './packet.ts';

const USE_FINISHED = 9;

export const survivalPackets: PacketTable<SurvivalUpdate> = {
  air: ({ player }) => [metadata(player, { air_supply: ['int', player.airTicks] })],
  consumed: ({ player: { entityId } }) => [['entity_status', { entityId, entityStatus: USE_FINISHED }]],
};

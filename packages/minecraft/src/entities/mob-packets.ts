import type { MobUpdate } from '@yeow/game';
import type { PacketTable } from '../play/packet.ts';

const MAIN_ARM_SWING = 0;
const BURST_STATUS = 3;

export const mobPackets: PacketTable<MobUpdate> = {
  mobSwung: ({ figure: { entityId } }) => [['animation', { entityId, animation: MAIN_ARM_SWING }]],
  projectileBurst: ({ figure: { entityId } }) => [['entity_status', { entityId, entityStatus: BURST_STATUS }]],
  cooldown: ({ item, ticks }) => [['set_cooldown', { cooldownGroup: item.key, cooldownTicks: ticks }]],
};

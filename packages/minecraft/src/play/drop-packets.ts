import type { DropUpdate } from '@yeow/game';
import type { PacketTable } from './packet.ts';

export const dropPackets: PacketTable<DropUpdate> = {};

import type { DisplayUpdate } from '@yeow/game';
import type { PacketTable } from '../play/packet.ts';
import { screenPackets } from './screen.ts';

export { displayListeners } from './screen.ts';

export const displayPackets: PacketTable<DisplayUpdate> = { ...screenPackets };

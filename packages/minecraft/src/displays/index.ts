import type { Controls, DisplayUpdate } from '@yeow/game';
import type { Listeners, PacketTable } from '../play/packet.ts';

export const displayPackets: PacketTable<DisplayUpdate> = {};

export const displayListeners = (_controls: Controls): Listeners<object> => ({});

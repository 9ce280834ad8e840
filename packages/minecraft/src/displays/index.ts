import type { DisplayUpdate } from '@yeow/game';
import type { Packet } from '../play/packet.ts';
import { barPackets } from './boss-bar.ts';
import { boardPackets } from './scoreboard.ts';
import { screenPackets } from './screen.ts';

export { displayListeners } from './screen.ts';

/** Each part is typed by its own updates. All of them in one `PacketTable` are more than the compiler can call. */
export const displayPackets: Record<DisplayUpdate['kind'], (update: never) => readonly Packet[]> = {
  ...screenPackets,
  ...barPackets,
  ...boardPackets,
};

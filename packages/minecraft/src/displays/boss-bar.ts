import type { BarLook, BarUpdate } from '@yeow/game';
import type { Packet, PacketTable } from '../play/packet.ts';
import { toNbt } from '../text/index.ts';

const ACTIONS = { add: 0, remove: 1, progress: 2, title: 3, style: 4, flags: 5 };
const COLORS = { PINK: 0, BLUE: 1, RED: 2, GREEN: 3, YELLOW: 4, PURPLE: 5, WHITE: 6 };
const STYLES = { SOLID: 0, SEGMENTED_6: 1, SEGMENTED_10: 2, SEGMENTED_12: 3, SEGMENTED_20: 4 };

const flagsOf = (look: BarLook): number =>
  (look.DARKEN_SKY ? 1 : 0) | (look.PLAY_BOSS_MUSIC ? 2 : 0) | (look.CREATE_FOG ? 4 : 0);

/** The action decides which of the fields are written. */
const packetFor =
  (action: keyof typeof ACTIONS) =>
  (update: BarUpdate): Packet[] => {
    const { id, look } = update;
    const title = 'title' in update ? toNbt(update.title) : undefined;
    const style = { color: COLORS[look.color], dividers: STYLES[look.style], flags: flagsOf(look) };
    return [['boss_bar', { entityUUID: id, action: ACTIONS[action], title, health: look.progress, ...style }]];
  };

export const barPackets: PacketTable<BarUpdate> = {
  barShown: packetFor('add'),
  barHidden: packetFor('remove'),
  barFilled: packetFor('progress'),
  barTitled: packetFor('title'),
  barStyled: packetFor('style'),
  barFlagged: packetFor('flags'),
};

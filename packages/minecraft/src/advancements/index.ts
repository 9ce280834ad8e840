import type { AdvancementDisplay, AdvancementUpdate } from '@yeow/game';
import { toDroppedSlot } from '../items/index.ts';
import type { PacketTable } from '../play/packet.ts';
import { toNbt } from '../text/index.ts';

const FRAMES = { task: 0, challenge: 1, goal: 2 };

function displayData(display: AdvancementDisplay, xCord: number, yCord: number): object {
  const { title, description, icon, frame, background, showsToast, isHidden } = display;
  return {
    title: toNbt(title),
    description: toNbt(description),
    // Like an item on the ground, an icon has no tooltip.
    icon: toDroppedSlot(icon),
    frameType: FRAMES[frame],
    flags: {
      unused: 0,
      hidden: Number(isHidden),
      show_toast: Number(showsToast),
      has_background_texture: Number(background !== undefined),
    },
    backgroundTexture: background,
    xCord,
    yCord,
  };
}

export const advancementPackets: PacketTable<AdvancementUpdate> = {
  advancements({ resets, removed, added, progress, toasts }) {
    const advancementMapping = added.map(({ advancement: { key, parent, display, requirements }, x, y }) => ({
      key,
      value: {
        parentId: parent,
        displayData: display && displayData(display, x, y),
        requirements,
        sendsTelemtryData: false,
      },
    }));
    const progressMapping = progress.map(([{ key, criteria }, met]) => ({
      key,
      value: criteria.map((name) => {
        const whenMs = met.get(name);
        return { criterionIdentifier: name, criterionProgress: whenMs === undefined ? undefined : BigInt(whenMs) };
      }),
    }));
    const params = { reset: resets, advancementMapping, identifiers: removed, progressMapping };
    return [['advancements', { ...params, showAdvancements: toasts }]];
  },
};

import type { BlockPosition, BuildingUpdate, Controls, Face, Hand } from '@yeow/game';
import { ProtocolError } from '../wire/bytes.ts';
import type { Listeners, PacketTable } from './packet.ts';

const FACES: readonly Face[] = ['down', 'up', 'north', 'south', 'west', 'east'];
const HANDS: readonly Hand[] = ['main', 'off'];
const DIG_STAGES = ['start', 'abort', 'finish'] as const;
const DIG_STATUS = { dropStack: 3, dropOne: 4, swapHands: 6 };

export const buildingPackets: PacketTable<BuildingUpdate> = {};

interface BuildingPackets {
  arm_animation: { hand: number };
  block_dig: { status: number; location: BlockPosition; sequence: number };
  block_place: { hand: number; location: BlockPosition; direction: number; cursorY: number; sequence: number };
  use_item: { sequence: number };
  pick_item_from_block: { position: BlockPosition };
}

export const buildingListeners = (controls: Controls): Listeners<BuildingPackets> => ({
  arm_animation: ({ hand }) => controls.swing(numbered(HANDS, hand, 'hand')),
  block_dig: ({ status, location, sequence }) => {
    const stage = DIG_STAGES[status];
    if (stage) controls.dig(stage, location, sequence);
    else if (status === DIG_STATUS.swapHands) controls.swapHands();
    else if (status === DIG_STATUS.dropStack || status === DIG_STATUS.dropOne)
      controls.dropHeld(status === DIG_STATUS.dropStack);
  },
  block_place: ({ hand, location, direction, cursorY, sequence }) => {
    const face = numbered(FACES, direction, 'block face');
    controls.useOnBlock({ position: location, face, height: cursorY, hand: numbered(HANDS, hand, 'hand') }, sequence);
  },
  use_item: ({ sequence }) => controls.useItem(sequence),
  pick_item_from_block: ({ position }) => controls.pickBlock(position),
});

function numbered<T>(choices: readonly T[], index: number, what: string): T {
  const choice = choices[index];
  if (choice === undefined) throw new ProtocolError(`it named ${what} ${index}, which does not exist`);
  return choice;
}

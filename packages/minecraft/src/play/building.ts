import type { BlockPosition, BuildingUpdate, Controls, Face, Hand } from '@yeow/game';
import { toBookSlot } from '../items/index.ts';
import { ProtocolError } from '../wire/bytes.ts';
import type { Listeners, PacketTable } from './packet.ts';

export const FACES: readonly Face[] = ['down', 'up', 'north', 'south', 'west', 'east'];
export const HANDS: readonly Hand[] = ['main', 'off'];
const DIG_STAGES = ['start', 'abort', 'finish'] as const;
const DIG_STATUS = { dropStack: 3, dropOne: 4, releaseItem: 5, swapHands: 6 };

export const buildingPackets: PacketTable<BuildingUpdate> = {
  signEditor: ({ position, side }) => [['open_sign_entity', { location: position, isFrontText: side === 'front' }]],
  // In a window, a long book comes with its first pages only.
  book: ({ hand, slot, stack }) => [
    ['set_player_inventory', { slotId: slot, contents: toBookSlot(stack) }],
    ['open_book', { hand: HANDS.indexOf(hand) }],
  ],
};

interface BuildingPackets {
  arm_animation: { hand: number };
  block_dig: { status: number; location: BlockPosition; face: number; sequence: number };
  block_place: { hand: number; location: BlockPosition; direction: number; sequence: number } & Record<
    `cursor${'X' | 'Y' | 'Z'}`,
    number
  >;
  use_item: { hand: number; sequence: number; rotation: { x: number; y: number } };
  update_sign: { location: BlockPosition; isFrontText: boolean } & Record<`text${1 | 2 | 3 | 4}`, string>;
  pick_item_from_block: { position: BlockPosition };
}

export const buildingListeners = (controls: Controls): Listeners<BuildingPackets> => ({
  arm_animation: ({ hand }) => controls.swing(numbered(HANDS, hand, 'hand')),
  block_dig: ({ status, location, face, sequence }) => {
    const stage = DIG_STAGES[status];
    if (stage) controls.dig(stage, location, sequence, FACES[face]);
    else if (status === DIG_STATUS.releaseItem) controls.releaseItem();
    else if (status === DIG_STATUS.swapHands) controls.swapHands();
    else if (status === DIG_STATUS.dropStack || status === DIG_STATUS.dropOne)
      controls.dropHeld(status === DIG_STATUS.dropStack);
  },
  block_place: ({ hand, location, direction, cursorX, cursorY, cursorZ, sequence }) => {
    const face = numbered(FACES, direction, 'block face');
    const spot = { height: cursorY, across: { x: cursorX, z: cursorZ } };
    controls.useOnBlock({ position: location, face, ...spot, hand: numbered(HANDS, hand, 'hand') }, sequence);
  },
  use_item: ({ hand, sequence, rotation }) =>
    controls.useItem(sequence, numbered(HANDS, hand, 'hand'), { yaw: rotation.x, pitch: rotation.y }),
  update_sign: ({ location, isFrontText, text1, text2, text3, text4 }) =>
    controls.writeSign(location, isFrontText ? 'front' : 'back', [text1, text2, text3, text4]),
  pick_item_from_block: ({ position }) => controls.pickBlock(position),
});

export function numbered<T>(choices: readonly T[], index: number, what: string): T {
  const choice = choices[index];
  if (choice === undefined) throw new ProtocolError(`it named ${what} ${index}, which does not exist`);
  return choice;
}

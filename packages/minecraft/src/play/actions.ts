import type { BlockPosition, Controls, Face, Hand } from '@yeow/game';
import { ProtocolError } from '../wire/bytes.ts';
import { WINDOW_SLOTS } from './slots.ts';

const FACES: readonly Face[] = ['down', 'up', 'north', 'south', 'west', 'east'];
const HANDS: readonly Hand[] = ['main', 'off'];
const DIG_STAGES = ['start', 'abort', 'finish'] as const;
const DIG_STATUS = { dropStack: 3, dropOne: 4, swapHands: 6 };
const FLYING = 0x02;
/** The creative screen's way to throw an item away. */
const OUTSIDE_THE_WINDOW = -1;

type Grounded = { flags: { onGround: boolean } };
type Position = { x: number; y: number; z: number };
type Look = { yaw: number; pitch: number };

/** The fields that are read from each packet, as minecraft-data names them. */
interface MovePackets {
  position: Position & Grounded;
  position_look: Position & Look & Grounded;
  look: Look & Grounded;
  flying: Grounded;
}

interface ActionPackets {
  player_input: { inputs: { shift: boolean } };
  entity_action: { actionId: string };
  abilities: { flags: number };
  arm_animation: { hand: number };
  chat_message: { message: string };
  chat_command: { command: string };
  chat_command_signed: { command: string };
  tab_complete: { transactionId: number; text: string };
  block_dig: { status: number; location: BlockPosition; sequence: number };
  block_place: { hand: number; location: BlockPosition; direction: number; cursorY: number; sequence: number };
  use_item: { sequence: number };
  held_item_slot: { slotId: number };
  set_creative_slot: { slot: number; item: { itemCount: number; itemId?: number } };
  pick_item_from_block: { position: BlockPosition };
  window_click: object;
}

type Listeners<Packets> = { [Name in keyof Packets]: (packet: Packets[Name]) => void };

export const moveListeners = (move: Controls['move']): Listeners<MovePackets> => ({
  position: ({ x, y, z, flags }) => move({ position: { x, y, z }, onGround: flags.onGround }),
  position_look: ({ x, y, z, yaw, pitch, flags }) =>
    move({ position: { x, y, z }, look: { yaw, pitch }, onGround: flags.onGround }),
  look: ({ yaw, pitch, flags }) => move({ look: { yaw, pitch }, onGround: flags.onGround }),
  flying: ({ flags }) => move({ onGround: flags.onGround }),
});

export const actionListeners = (controls: Controls): Listeners<ActionPackets> => ({
  player_input: ({ inputs }) => controls.setSneaking(inputs.shift),
  entity_action: ({ actionId }) => {
    if (actionId === 'start_sprinting') controls.setSprinting(true);
    if (actionId === 'stop_sprinting') controls.setSprinting(false);
  },
  abilities: ({ flags }) => controls.setFlying((flags & FLYING) !== 0),
  arm_animation: ({ hand }) => controls.swing(numbered(HANDS, hand, 'hand')),

  chat_message: ({ message }) => controls.chat(message),
  chat_command: ({ command }) => controls.command(command),
  chat_command_signed: ({ command }) => controls.command(command),
  tab_complete: ({ transactionId, text }) => controls.complete(transactionId, text),

  block_dig: ({ status, location, sequence }) => {
    const stage = DIG_STAGES[status];
    if (stage) controls.dig(stage, location, sequence);
    else if (status === DIG_STATUS.swapHands) controls.swapHands();
    else if (status === DIG_STATUS.dropStack || status === DIG_STATUS.dropOne) controls.rearrange();
  },
  block_place: ({ hand, location, direction, cursorY, sequence }) => {
    const face = numbered(FACES, direction, 'block face');
    controls.useOnBlock({ position: location, face, height: cursorY, hand: numbered(HANDS, hand, 'hand') }, sequence);
  },
  use_item: ({ sequence }) => controls.useItem(sequence),

  held_item_slot: ({ slotId }) => controls.holdSlot(slotId),
  set_creative_slot: ({ slot, item }) => {
    const own = WINDOW_SLOTS[slot];
    if (own !== undefined) controls.conjure(own, item.itemId ?? 0, item.itemCount);
    // The screen's bin empties every slot, the crafting grid first. An answer to that would bring the others back.
    else if (slot !== OUTSIDE_THE_WINDOW && item.itemCount !== 0) controls.rearrange();
  },
  pick_item_from_block: ({ position }) => controls.pickBlock(position),
  window_click: () => controls.rearrange(),
});

function numbered<T>(choices: readonly T[], index: number, what: string): T {
  const choice = choices[index];
  if (choice === undefined) throw new ProtocolError(`it named ${what} ${index}, which does not exist`);
  return choice;
}

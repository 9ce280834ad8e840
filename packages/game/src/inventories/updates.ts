import type { ItemStack } from '../items/index.ts';
import type { BlockType } from '../materials/block-type.ts';
import type { Player } from '../players/player.ts';
import type { Component } from '../text/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';

/** The shape of a window's top half. */
export type Layout =
  `9x${1 | 2 | 3 | 4 | 5 | 6}` | '3x3' | 'hopper' | 'shulkerBox' | 'crafting' | 'furnace' | 'blastFurnace' | 'smoker';

type Stack = ItemStack | undefined;

export type InventoryUpdate =
  /** All of the player's own window. Without a `stateId` the client starts afresh, and learns its held slot too. */
  | { kind: 'inventory'; player: Player; stateId?: number }
  | { kind: 'heldSlot'; slot: number }
  /** `changed` indexes `equipmentOf`. Without it, all has changed. */
  | { kind: 'equipped'; player: Player; changed?: readonly number[] }
  | { kind: 'windowOpened'; windowId: number; layout: Layout; title: Component }
  | { kind: 'windowFilled'; windowId: number; stateId: number; stacks: readonly Stack[]; cursor: Stack }
  | { kind: 'windowSlot'; windowId: number; stateId: number; slot: number; stack: Stack }
  | { kind: 'windowGauge'; windowId: number; gauge: number; value: number }
  | { kind: 'cursor'; stack: Stack }
  | { kind: 'windowClosed'; windowId: number }
  | { kind: 'lid'; position: BlockPosition; type: BlockType; isOpen: boolean };

import type { EventFamily } from '../declare.ts';
import { item } from '../item.ts';
import { bool, choice, int, limited, list, named, nullable, object, optional, string, withDefault } from '../shapes.ts';
import { blockPosition, key, legacy } from '../values.ts';
import { actor } from './player.ts';

const inventoryType = named(
  'InventoryType',
  choice(
    'CHEST',
    'PLAYER',
    'CRAFTING',
    'ENDER_CHEST',
    'BARREL',
    'SHULKER_BOX',
    'HOPPER',
    'DISPENSER',
    'DROPPER',
    'WORKBENCH',
    'FURNACE',
    'BLAST_FURNACE',
    'SMOKER',
  ),
);
const clickType = named(
  'ClickType',
  choice(
    'LEFT',
    'RIGHT',
    'SHIFT_LEFT',
    'SHIFT_RIGHT',
    'MIDDLE',
    'NUMBER_KEY',
    'DOUBLE_CLICK',
    'DROP',
    'CONTROL_DROP',
    'SWAP_OFFHAND',
    'CREATIVE',
    'WINDOW_BORDER_LEFT',
    'WINDOW_BORDER_RIGHT',
    'UNKNOWN',
  ),
);

const block = object({ world: string, ...blockPosition, type: key });
/** Names the top half of a window. */
const top = { inventoryType, inventoryId: optional(string), block: optional(block), blocks: optional(list(block)) };

const brief = nullable(object({ type: key, amount: int }));
const replacement = (amount: number) =>
  optional(object({ type: key, amount: withDefault(limited(int, { minimum: 0, maximum: 99 }), amount) }));

export const inventoryEvents = {
  inventoryOpen: {
    doc: 'A window is about to open. A menu has its `inventoryId`. A container has `block`, the one that was clicked or addressed, and `blocks`, with both halves of a double chest.',
    fields: { ...actor, ...top, title: legacy },
    cancellable: true,
    mods: {},
  },
  inventoryClose: {
    doc: "A window has closed. The player's own is `CRAFTING`.",
    fields: { ...actor, ...top },
    cancellable: false,
    mods: {},
  },
  inventoryClick: {
    doc: 'A player has clicked in a window, and nothing has moved yet. `inventoryType`, `inventoryId` and `block` name the top half, wherever the click was. `slot` counts within the half that `isTop` tells, and is -999 outside. `item` is `clickedItem` with its meta. A drag over several slots is one `UNKNOWN` click, on a top slot if it has any. The mods replace the slot and the cursor before the click is applied, even if it is cancelled; an amount of 0 empties. A click that would craft has `craft`, with the whole grid row by row, and `clickedItem` is what it makes each time. One on the recipe book is `UNKNOWN`, on slot 1.',
    fields: {
      ...actor,
      ...top,
      slot: int,
      isTop: bool,
      hotbarKey: int,
      action: clickType,
      isLeftClick: bool,
      isRightClick: bool,
      isShiftClick: bool,
      clickedItem: brief,
      cursorItem: brief,
      item: nullable(item),
      craft: optional(object({ recipe: key, times: int, ingredients: list(nullable(item)) })),
    },
    cancellable: true,
    mods: { clickedItem: replacement(1), cursorItem: replacement(0) },
  },
} as const satisfies EventFamily;

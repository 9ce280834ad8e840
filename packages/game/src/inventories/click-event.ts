import type { EventFields } from '@yeow/catalogue';
import type { ItemStack, Items } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import { planClick } from './click-rules.ts';
import { OUTSIDE, RESULT } from './controls.ts';
import type { Gesture } from './gestures.ts';
import { OFF_HAND_SLOT } from './inventory.ts';
import type { Stash } from './stash.ts';
import { describeTop, type Window } from './window.ts';

type Fields = EventFields<'inventoryClick'>;
type ClickType = Fields['action'];

/** A click, as its event tells of it. */
interface Told {
  readonly action: ClickType;
  readonly slot: number;
  readonly isTop: boolean;
  readonly hotbarKey: number;
  readonly clicked: ItemStack | undefined;
  readonly cursor: ItemStack | undefined;
}

const BY_BUTTON = {
  pickUp: ['LEFT', 'RIGHT'],
  outside: ['LEFT', 'RIGHT'],
  border: ['WINDOW_BORDER_LEFT', 'WINDOW_BORDER_RIGHT'],
  quickMove: ['SHIFT_LEFT', 'SHIFT_RIGHT'],
  throw: ['DROP', 'CONTROL_DROP'],
  collect: ['DOUBLE_CLICK', 'DOUBLE_CLICK'],
} as const;
const LEFT = new Set<ClickType>(['LEFT', 'SHIFT_LEFT', 'DOUBLE_CLICK', 'CREATIVE']);

function actionOf(gesture: Gesture): ClickType {
  if (gesture.mode === 'drag' || gesture.mode === 'recipe') return 'UNKNOWN';
  if (gesture.mode === 'clone') return 'MIDDLE';
  if (gesture.mode === 'swap') return gesture.ownSlot === OFF_HAND_SLOT ? 'SWAP_OFFHAND' : 'NUMBER_KEY';
  return BY_BUTTON[gesture.mode][gesture.isSecond ? 1 : 0];
}

export function tell(window: Window, gesture: Gesture): Told {
  const { at = OUTSIDE } = gesture;
  const slot = window.slots[at];
  const isTop = at >= 0 && at < window.top.length;
  return {
    action: actionOf(gesture),
    slot: slot && !isTop ? slot.index : at,
    isTop,
    hotbarKey: gesture.mode === 'swap' && gesture.ownSlot !== OFF_HAND_SLOT ? gesture.ownSlot : -1,
    clicked: slot?.stack,
    cursor: window.cursor.stack,
  };
}

export function clickFields(items: Items, player: Player, top: Stash | undefined, told: Told): Fields {
  const { clicked, cursor, ...click } = told;
  const brief = (stack: ItemStack | undefined) => (stack ? { type: stack.type.key, amount: stack.count } : null);
  return {
    ...player.asActor,
    ...describeTop(top),
    ...click,
    isLeftClick: LEFT.has(click.action),
    isRightClick: click.action === 'RIGHT' || click.action === 'SHIFT_RIGHT',
    isShiftClick: click.action.startsWith('SHIFT_'),
    clickedItem: brief(clicked),
    cursorItem: brief(cursor),
    item: items.toPlugin(clicked),
  };
}

/** Undefined unless the click would craft, as things are. */
export function craftOf(items: Items, window: Window, gesture: Gesture): Fields['craft'] {
  const { grid } = window;
  const recipe = gesture.at === RESULT ? grid?.recipeKey : undefined;
  const times = recipe ? planClick(window, gesture, false).crafts : 0;
  if (!grid || !recipe || times === 0) return undefined;
  return { recipe, times, ingredients: grid.slots.map(({ stack }) => items.toPlugin(stack)) };
}

/** The stack that a mod asks for. A mod has no meta. */
export function fromMod(items: Items, { type, amount }: { type: string; amount: number }): ItemStack | undefined {
  return items.fromPlugin({ type, amount });
}

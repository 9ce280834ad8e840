import { OFF_HAND_SLOT } from '@yeow/game';

const range = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);

/** For each slot of a player's own window, the game's slot. The crafting grid, which comes first, is not on the creative screen. */
export const WINDOW_SLOTS: readonly (number | undefined)[] = [
  ...range(0, 5).map(() => undefined),
  ...range(36, 4).reverse(),
  ...range(9, 27),
  ...range(0, 9),
  OFF_HAND_SLOT,
];

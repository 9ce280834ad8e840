import type { EventFamily } from '../declare.ts';
import { item } from '../item.ts';
import { choice, int } from '../shapes.ts';
import { key } from '../values.ts';
import { actor } from './player.ts';

export const hungerEvents = {
  playerItemConsume: {
    doc: 'A player has finished eating or drinking `item`, which is still in that hand.',
    fields: { ...actor, itemType: key, item, hand: choice('main', 'off') },
    cancellable: true,
    mods: {},
  },
  foodLevelChange: {
    doc: "Hunger or a meal is about to change a player's food level. `player.setFood` does not raise this.",
    fields: { ...actor, oldFoodLevel: int, newFoodLevel: int },
    cancellable: true,
    mods: { newFoodLevel: int },
  },
} as const satisfies EventFamily;

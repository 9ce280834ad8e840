import { isAlike, withCount } from '../items/index.ts';
import { Census, items } from './site.testkit.ts';

export interface DeathAnswer {
  readonly mods: object;
  /** By the keys of a census: how many more there have to be, if the death happens. */
  readonly gain?: Record<string, number>;
}

const BOUNTY = { type: 'emerald', amount: 3 };

function split(item) {
  return item.amount > 1 ? [1, item.amount - 1].map((amount) => ({ ...item, amount })) : [item];
}

type Answering = (drops, held, isPlayer) => DeathAnswer;

/** What a plugin does with the drops that it was shown. `held` is what the victim has by the time of the answer. */
export const DEATH_ANSWERS: Record<string, Answering> = {
  untouched: () => ({ mods: {} }),
  'handed back': (drops) => ({ mods: { drops: drops.toReversed().flatMap(split) } }),
  kept: (drops, _, isPlayer) => ({ mods: { drops, ...(isPlayer && { keepInventory: true }) } }),
  edited: ([first, ...drops], held) => {
    const census = new Census();
    const withheld = items.fromPlugin(first);
    const there = held.reduce((sum, stack) => sum + (isAlike(stack, withheld) ? stack.count : 0), 0);
    census.add(withheld && withCount(withheld, Math.min(withheld.count, there)), -1);
    census.add(items.fromPlugin(BOUNTY));
    return { mods: { drops: [...drops, BOUNTY] }, gain: census.counts };
  },
};

/** The loot that was shown takes the place of a mob's gear. */
export const forMob =
  (answer: Answering): Answering =>
  (drops, gear) => {
    const loot = drops.map((item) => items.fromPlugin(item));
    const { mods, gain } = answer(drops, loot, false);
    const census = new Census();
    Object.assign(census.counts, gain);
    for (const stack of loot) census.add(stack);
    for (const stack of gear) census.add(stack, -1);
    return { mods, gain: census.counts };
  };

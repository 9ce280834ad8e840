import { amended, type CheckedItem, type Log, TaskError } from '@yeow/catalogue';
import { enchantmentLevel, type ItemStack, type Items, isAlike } from '../items/index.ts';

interface Parts {
  readonly items: Items;
  readonly log: Log;
}

const asPiles = (stacks: readonly ItemStack[]) =>
  stacks.map((stack) => ({ stack, type: stack.type, amount: stack.count }));

/**
 * What falls of the stacks that a victim has now. Only the difference between the list that handlers were shown and
 * their answer counts, so what the victim has gained or lost since is neither lost nor doubled.
 */
export function remainsOf(
  stacks: readonly ItemStack[],
  shown: readonly ItemStack[],
  answer: readonly CheckedItem[] | undefined,
  { items, log }: Parts,
): readonly ItemStack[] {
  if (!answer) return stacks;
  try {
    const amendment = {
      shown: asPiles(shown),
      wanted: asPiles(answer.flatMap((item) => items.fromPlugin(item) ?? [])),
    };
    const piles = amended(asPiles(stacks), amendment, (a, b) => isAlike(a.stack, b.stack));
    return piles.map(({ stack, amount }) => ({ ...stack, count: amount }));
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    log.warn(`The drops that a handler gave for a death are ignored: ${error.message}`);
    return stacks;
  }
}

/** Without the empty slots, and what the Curse of Vanishing takes. */
export const droppable = (slots: readonly (ItemStack | undefined)[]): ItemStack[] =>
  slots.filter((stack) => stack !== undefined).filter((stack) => enchantmentLevel(stack, 'vanishing_curse') === 0);

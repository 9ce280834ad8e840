import type { HandlerResult } from '@yeow/catalogue';
import type { ItemStack } from '../items/index.ts';
import { Plan } from './plan.ts';
import type { Stash } from './stash.ts';

export type Transferred = HandlerResult<'inventory.transfer'>;

/** Moves all or nothing. Both sides give before either takes, so a full inventory can trade. */
export function transfer(from: Stash, to: Stash, stack: ItemStack, inReturn: ItemStack | undefined): Transferred {
  if (!from.isPresent() || !to.isPresent()) return { moved: false, reason: 'gone' };
  const plan = new Plan();
  const legs = [{ from, to, stack }, ...(inReturn ? [{ from: to, to: from, stack: inReturn }] : [])];
  if (legs.some((leg) => plan.remove(leg.from.storage, leg.stack) > 0)) return { moved: false, reason: 'lacking' };
  if (legs.some((leg) => plan.add(leg.to.storage, leg.stack) > 0)) return { moved: false, reason: 'full' };
  plan.apply();
  return { moved: true, reason: null };
}

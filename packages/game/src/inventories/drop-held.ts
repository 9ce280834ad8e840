import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Drops } from '../drops/index.ts';
import { withCount } from '../items/index.ts';
import type { Screen } from './screen.ts';
import { slotOf } from './slot.ts';

/** The client has taken the items out of the hand already, so it is sent the slot whatever comes of it. */
export function dropHeld(drops: Drops, { player, mirror }: Screen, isWholeStack: boolean): Eventually<void> {
  const slot = slotOf(player.inventory, player.inventory.heldSlot);
  const held = slot.stack;
  if (!held) return mirror.doubt(slot);
  const count = isWholeStack ? held.count : 1;
  const take = (): boolean => {
    if (slot.stack !== held) return false;
    slot.set(withCount(held, held.count - count));
    return true;
  };
  return andThen(drops.throwFrom(player, { ...held, count }, take), () => mirror.doubt(slot));
}

import { field } from '@yeow/storage';
import { type Hand, OFF_HAND_SLOT } from '../inventories/index.ts';
import { type ItemStack, isAlike, withCount, wornSlotOf } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import type { Parts } from './parts.ts';

/** A client swings its arm when it uses one of these, or puts on armour. */
const SWUNG =
  /(^|_)(egg|bucket|boat|raft)$|^(snowball|ender_(pearl|eye)|(splash|lingering)_potion|experience_bottle|wind_charge|fishing_rod|firework_rocket|writ(able|ten)_book|map)$/;

export function isSwungInUse(stack: ItemStack | undefined): boolean {
  return !!stack && (SWUNG.test(stack.type.name) || armorSlotOf(stack) !== undefined);
}

/** Puts on armour or opens a book. False if the item has no use here. */
export function useHeld({ drops, rations }: Parts, player: Player, hand: Hand): boolean {
  const { inventory, session, gameMode } = player;
  const stack = inventory.inHand(hand);
  if (stack?.type.name === 'written_book') {
    if (rations.take(player, 'book')) session.send({ kind: 'book', hand, slot: inventory.slotOf(hand), stack });
    return true;
  }
  const slot = stack && armorSlotOf(stack);
  if (!stack || slot === undefined) return false;
  const worn = inventory.slots[slot];
  if (isAlike(worn, stack) || (gameMode !== 'creative' && isBound(worn))) return false;
  const left = gameMode === 'creative' ? stack : withCount(stack, stack.count - 1);
  inventory.set(slot, withCount(stack, 1));
  inventory.set(inventory.slotOf(hand), stack.count === 1 ? (worn ?? left) : left);
  if (worn && stack.count > 1) drops.give(player, worn);
  return true;
}

/** Heads, pumpkins and shields have a slot too, but a use does not put them there. */
function armorSlotOf(stack: ItemStack): number | undefined {
  const slot = wornSlotOf(stack);
  return slot === OFF_HAND_SLOT || stack.type.places ? undefined : slot;
}

function isBound(stack: ItemStack | undefined): boolean {
  return !!field(stack?.components?.nbt, 'minecraft:enchantments', 'compound')?.['minecraft:binding_curse'];
}

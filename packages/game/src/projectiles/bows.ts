import { andThen, type Eventually } from '../actions/eventually.ts';
import { playSound } from '../effects/sounds.ts';
import { OFF_HAND_SLOT, type Windows } from '../inventories/index.ts';
import { enchantmentLevel, type ItemStack, isAlike } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import type { Charges, ItemUse, ItemUses, Usage } from '../uses/index.ts';
import type { Hands } from './hands.ts';

const FULL_DRAW_TICKS = 20;
const MIN_STRENGTH = 0.1;
/** In blocks per tick. */
const FULL_SPEED = 3;
const FLAME_TICKS = 2000;

export interface BowParts {
  readonly uses: ItemUses;
  readonly charges: Charges;
  readonly windows: Windows;
}

const isArrow = (stack: ItemStack | undefined): boolean => /^(spectral_|tipped_)?arrow$/.test(stack?.type.name ?? '');

/** The hands come first. -1 without arrows. */
function quiverSlotOf({ inventory: { slots, heldSlot } }: Player): number {
  return [OFF_HAND_SLOT, heldSlot].find((slot) => isArrow(slots[slot])) ?? slots.findIndex(isArrow);
}

const canShoot = (player: Player): boolean => player.gameMode === 'creative' || quiverSlotOf(player) >= 0;

export function bowUse({ uses, charges, windows }: BowParts, hands: Hands): ItemUse {
  function shoot(usage: Usage, heldTicks: number): Eventually<unknown> {
    const { player, hand, stack: bow } = usage;
    const { inventory } = player;
    const drawn = heldTicks / FULL_DRAW_TICKS;
    const strength = Math.min(1, (drawn * drawn + 2 * drawn) / 3);
    if (strength < MIN_STRENGTH || !canShoot(player)) return undefined;

    const slot = quiverSlotOf(player);
    const ammunition = inventory.slots[slot];
    const name = ammunition?.type.name;
    const isPaidFor = player.gameMode !== 'creative' && !(name === 'arrow' && enchantmentLevel(bow, 'infinity') > 0);
    const arrow = hands.aim(player, name === 'spectral_arrow' ? name : 'arrow', player.location, strength * FULL_SPEED);
    const power = enchantmentLevel(bow, 'power');
    const extraKnockback = 0.6 * enchantmentLevel(bow, 'punch');
    Object.assign(arrow.memory, { isPaidFor, extraKnockback, extraDamage: power > 0 ? (power + 1) / 2 : 0 });
    arrow.looks = { isCritical: strength === 1, item: ammunition && { ...ammunition, count: 1 } };
    if (enchantmentLevel(bow, 'flame') > 0) arrow.condition.fireTicks = FLAME_TICKS;

    const hasFlown = hands.loose(usage, arrow, {
      canPay: () => !ammunition || isAlike(inventory.slots[slot], ammunition),
      pay() {
        if (isPaidFor) uses.spend(player, slot);
        uses.wear(player, inventory.slotOf(hand), 1);
        playSound(player.world, player.location, 'entity.arrow.shoot', { pitch: 0.7 + strength / 2 });
      },
    });
    return andThen(hasFlown, (isShot) => isShot || windows.correct(player));
  }

  return {
    suits: ({ type }) => type.name === 'bow',
    inAir(usage) {
      if (!canShoot(usage.player)) return false;
      charges.begin({ ...usage, release: (heldTicks) => shoot(usage, heldTicks) });
      return true;
    },
  };
}

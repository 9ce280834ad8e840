import { andThen } from '../actions/eventually.ts';
import { playSound } from '../effects/sounds.ts';
import type { Player } from '../players/player.ts';
import type { ItemUse, ItemUses } from '../uses/index.ts';
import type { Hands } from './hands.ts';

const PEARL_COOLDOWN_TICKS = 20;

interface Throw {
  readonly type: string;
  /** In blocks per tick. */
  readonly speed: number;
  /** In degrees above the look. */
  readonly lift?: number;
}

/** By item. */
const THROWS = new Map<string, Throw>([
  ['snowball', { type: 'snowball', speed: 1.5 }],
  ['egg', { type: 'egg', speed: 1.5 }],
  ['blue_egg', { type: 'egg', speed: 1.5 }],
  ['brown_egg', { type: 'egg', speed: 1.5 }],
  ['ender_pearl', { type: 'ender_pearl', speed: 1.5 }],
  ['experience_bottle', { type: 'experience_bottle', speed: 0.7, lift: 20 }],
  ['splash_potion', { type: 'splash_potion', speed: 0.5, lift: 20 }],
]);

export function throwUse({ uses }: { readonly uses: ItemUses }, hands: Hands): ItemUse {
  /** The `ticksLived` from which each may throw another pearl. */
  const pearlTicks = new WeakMap<Player, number>();
  const cooldownOf = (player: Player): number =>
    Math.max(0, (pearlTicks.get(player) ?? 0) - player.condition.ticksLived);

  return {
    suits: ({ type }) => THROWS.has(type.name),
    inAir(usage) {
      const { player, hand, stack, look } = usage;
      const { type, speed, lift } = THROWS.get(stack.type.name) as Throw;
      const isPearl = type === 'ender_pearl';
      const figure = hands.aim(player, type, look, speed, lift);
      figure.looks = { item: { ...stack, count: 1 } };
      const pay = (): void => {
        uses.spend(player, player.inventory.slotOf(hand));
        if (isPearl) pearlTicks.set(player, player.condition.ticksLived + PEARL_COOLDOWN_TICKS);
        playSound(player.world, player.location, `entity.${type}.throw`, { volume: 0.5, pitch: 0.4 });
      };
      const isCooling = isPearl && cooldownOf(player) > 0;
      return andThen(!isCooling && hands.loose(usage, figure, { canPay: () => true, pay }), (isThrown) => {
        // The client has begun a cooldown either way.
        if (isPearl) player.session.send({ kind: 'cooldown', item: stack.type, ticks: cooldownOf(player) });
        return isThrown;
      });
    },
  };
}

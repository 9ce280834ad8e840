import { gearOf } from '../entities/index.ts';
import type { Player } from '../players/player.ts';
import { attributeOf, BARE } from './attributes.ts';
import { armorOf } from './protection.ts';

const TICKS_PER_SECOND = 20;

/** What a player's state was at the last look, and what their client was told then. */
interface Arms {
  restedSinceTick: number;
  weapon: string | undefined;
  /** Changes with anything that their attributes follow from. */
  stamp: readonly unknown[];
  armor: number;
  attackSpeed: number;
  rebirths: number;
}

/** In attacks per second. */
function attackSpeedOf(player: Player): number {
  const { condition } = player;
  const factor = (1 + 0.1 * condition.levelOf('haste')) * Math.max(0, 1 - 0.1 * condition.levelOf('mining_fatigue'));
  return attributeOf(gearOf(player), 'attack_speed', BARE.attack_speed, 1024) * factor;
}

/** The cooldown between a player's attacks. A swing or another kind of item in the hand begins it anew. */
export class Stamina {
  readonly #arms = new Map<Player, Arms>();
  #tick = 0;

  get tick(): number {
    return this.#tick;
  }

  entered(player: Player): void {
    const { rebirths, inventory } = player;
    const weapon = inventory.inHand('main')?.type.name;
    const told = { armor: 0, attackSpeed: BARE.attack_speed, rebirths };
    this.#arms.set(player, { restedSinceTick: Number.NEGATIVE_INFINITY, weapon, stamp: [], ...told });
  }

  left(player: Player): void {
    this.#arms.delete(player);
  }

  step(): void {
    this.#tick++;
  }

  /** Begins the cooldown, and gives how many ticks the player had rested. */
  spend(player: Player): number {
    const arms = this.#arms.get(player);
    if (!arms) return 0;
    const restedTicks = this.#tick - arms.restedSinceTick;
    arms.restedSinceTick = this.#tick;
    return restedTicks;
  }

  /** From 0 to 1, with what the player holds now. */
  strengthAfter(player: Player, restedTicks: number): number {
    const isSameWeapon = this.#arms.get(player)?.weapon === player.inventory.inHand('main')?.type.name;
    return Math.min(1, (((isSameWeapon ? restedTicks : 0) + 0.5) * attackSpeedOf(player)) / TICKS_PER_SECOND) || 0;
  }

  flush(): void {
    for (const [player, arms] of this.#arms) {
      const { inventory, condition, rebirths } = player;
      const stamp = [inventory.revision, inventory.heldSlot, condition.effects, rebirths];
      if (stamp.every((part, at) => part === arms.stamp[at])) continue;
      const weapon = inventory.inHand('main')?.type.name;
      if (weapon !== arms.weapon) arms.restedSinceTick = this.#tick;
      const [armor, attackSpeed] = [armorOf(player), attackSpeedOf(player)];
      // A client that has made its player anew may be back at the defaults.
      const mayHaveForgotten = rebirths !== arms.rebirths && (armor !== 0 || attackSpeed !== BARE.attack_speed);
      if (mayHaveForgotten || armor !== arms.armor || attackSpeed !== arms.attackSpeed) {
        player.session.send({ kind: 'armed', player, armor, attackSpeed });
      }
      Object.assign(arms, { weapon, stamp, armor, attackSpeed, rebirths });
    }
  }
}

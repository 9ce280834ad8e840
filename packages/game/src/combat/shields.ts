import { directionOf } from '../building/faces.ts';
import { playSound } from '../effects/sounds.ts';
import { gearOf, isLiving, type Living } from '../entities/index.ts';
import type { Player } from '../players/player.ts';
import type { Charges, ItemUses } from '../uses/index.ts';
import type { Blow } from './blow.ts';
import { meetsArmor } from './protection.ts';

const RAISING_TICKS = 5;
const DISABLED_TICKS = 100;
/** A lighter blow does not wear a shield. */
const LEAST_WEARING = 3;

export interface ShieldParts {
  readonly uses: ItemUses;
  readonly charges: Charges;
}

/** A raised shield stops what comes from the front. An axe knocks it down for a while. */
export class Shields {
  readonly #parts: ShieldParts;
  readonly #raisedAtTick = new WeakMap<Player, number>();
  readonly #disabledUntilTick = new WeakMap<Player, number>();
  #tick = 0;

  constructor(parts: ShieldParts) {
    this.#parts = parts;
    parts.uses.add({
      suits: ({ type }) => type.name === 'shield',
      inAir: ({ player, hand, stack }) => {
        if (this.#tick < (this.#disabledUntilTick.get(player) ?? 0)) return false;
        this.#raisedAtTick.set(player, this.#tick);
        parts.charges.begin({ player, hand, stack });
        return true;
      },
    });
  }

  step(): void {
    this.#tick++;
  }

  /** True if the victim's shield has taken the blow. */
  block(victim: Living, blow: Blow, amount: number): boolean {
    if (victim.kind !== 'player' || !victim.usedHand || !meetsArmor(blow) || !facesSourceOf(victim, blow)) return false;
    const { inventory, usedHand: hand, world, location } = victim;
    const heldTicks = this.#tick - (this.#raisedAtTick.get(victim) ?? this.#tick);
    const shield = inventory.inHand(hand)?.type;
    if (shield?.name !== 'shield' || heldTicks < RAISING_TICKS) return false;

    const { uses, charges } = this.#parts;
    if (amount >= LEAST_WEARING) uses.wear(victim, inventory.slotOf(hand), 1 + Math.floor(amount));
    const stack = inventory.inHand(hand);
    const isDisabled = isAxeBlow(blow);
    // A charge is for one stack, and wear has made another of it.
    if (isDisabled || !stack) charges.end(victim);
    else charges.begin({ player: victim, hand, stack });
    if (isDisabled) {
      this.#disabledUntilTick.set(victim, this.#tick + DISABLED_TICKS);
      victim.session.send({ kind: 'cooldown', item: shield, ticks: DISABLED_TICKS });
    }
    playSound(world, location, isDisabled ? 'item.shield.break' : 'item.shield.block');
    return true;
  }
}

function facesSourceOf({ location }: Player, { knockback, projectile, attacker }: Blow): boolean {
  const from = knockback?.from ?? (projectile ?? attacker)?.location;
  const ahead = directionOf({ ...location, pitch: 0 });
  return from !== undefined && (from.x - location.x) * ahead.x + (from.z - location.z) * ahead.z > 0;
}

function isAxeBlow({ type, attacker }: Blow): boolean {
  const isMelee = type === 'player_attack' || type === 'mob_attack';
  const weapon = isMelee && attacker && isLiving(attacker) ? gearOf(attacker)[0] : undefined;
  return weapon?.type.name.endsWith('_axe') ?? false;
}

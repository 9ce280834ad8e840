import { andThen, type Eventually } from '../actions/eventually.ts';
import { playSound } from '../effects/sounds.ts';
import { audienceOf, type Conditions, gearOf, type Living } from '../entities/index.ts';
import { enchantmentLevel, isAlike } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import type { ItemUses } from '../uses/index.ts';
import { attributeOf, BARE } from './attributes.ts';
import type { Damage } from './damage.ts';
import { USUAL_KNOCKBACK } from './knockback.ts';
import { enchantedDamage, MAX_ATTACK_DAMAGE, wearPerHit } from './weapons.ts';

export interface AttackParts {
  readonly damage: Damage;
  readonly uses: ItemUses;
  readonly conditions: Conditions;
}

/** The strength above which a hit can be critical, or have a sprint behind it. */
const STRONG = 0.9;
const FIRE_TICKS_PER_LEVEL = 80;

/** A player's hit with the main hand, at a `strength` from 0 to 1. */
export function attack(player: Player, victim: Living, strength: number, parts: AttackParts): Eventually<unknown> {
  const { inventory, condition, isSprinting } = player;
  const slot = inventory.heldSlot;
  const weapon = inventory.slots[slot];
  const isStrong = strength > STRONG;
  const isCritical = isStrong && !isSprinting && isFalling(player);
  const might = BARE.attack_damage + 3 * condition.levelOf('strength') - 4 * condition.levelOf('weakness');
  const base = attributeOf(gearOf(player), 'attack_damage', might, MAX_ATTACK_DAMAGE) * (0.2 + 0.8 * strength ** 2);
  const enchanted = enchantedDamage(weapon, victim) * strength;
  const amount = base * (isCritical ? 1.5 : 1) + enchanted;
  if (amount <= 0) return undefined;

  const isCharge = isStrong && isSprinting;
  const levels = enchantmentLevel(weapon, 'knockback') + Number(isCharge);
  // Vanilla pushes a second time, which halves the first push.
  const knockback = { from: player.location, strength: levels > 0 ? (USUAL_KNOCKBACK + levels) / 2 : USUAL_KNOCKBACK };
  const { world, location } = player;
  const lives = livesOf(victim);

  return andThen(parts.damage.hurt(victim, { type: 'player_attack', amount, attacker: player, knockback }), (hit) => {
    const force = isCritical ? 'crit' : isCharge ? 'knockback' : isStrong ? 'strong' : 'weak';
    playSound(world, location, `entity.player.attack.${hit ? force : 'nodamage'}`);
    if (!hit) return;
    if (isCritical) sendToAll(audienceOf(victim), { kind: 'gestured', entity: victim, gesture: 'critical' });
    if (enchanted > 0) sendToAll(audienceOf(victim), { kind: 'gestured', entity: victim, gesture: 'enchantedHit' });
    if (!victim.isDead && livesOf(victim) === lives) {
      parts.conditions.ignite(victim, FIRE_TICKS_PER_LEVEL * enchantmentLevel(weapon, 'fire_aspect'));
    }
    if (weapon && player.canAct && isAlike(inventory.slots[slot], weapon) && wearPerHit(weapon) > 0) {
      parts.uses.wear(player, slot, wearPerHit(weapon));
    }
  });
}

/** A player who is killed may have respawned by the time that the blow is over. */
const livesOf = (victim: Living): number => (victim.kind === 'player' ? victim.deaths : 0);

function isFalling({ condition, isOnGround }: Player): boolean {
  return condition.fallDistance > 0 && !isOnGround && !condition.vehicle && condition.levelOf('blindness') === 0;
}

import { audienceOf, type Conditions, type Living } from '../entities/index.ts';
import { CARRIED_SLOTS, OFF_HAND_SLOT } from '../inventories/inventory.ts';
import type { Life } from '../life/index.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import { type PotionEffects, plainEffect } from '../potions/index.ts';
import type { ItemUses } from '../uses/index.ts';
import type { Blow } from './blow.ts';
import { cry } from './cries.ts';
import { hasTrait } from './damage-types.ts';
import { type KnockbackParts, knockBack } from './knockback.ts';
import { lessened, meetsArmor } from './protection.ts';

export interface ImpactParts extends KnockbackParts {
  readonly life: Life;
  readonly uses: ItemUses;
  readonly conditions: Conditions;
  readonly potionEffects: PotionEffects;
}

/** Each with its amplifier and ticks. */
const TOTEM_EFFECTS = [
  ['regeneration', 1, 900],
  ['absorption', 1, 100],
  ['fire_resistance', 0, 800],
] as const;

/** Shows a blow, and knocks its victim back. */
export function flinch(victim: Living, blow: Blow, parts: ImpactParts): void {
  sendToAll(audienceOf(victim), { kind: 'hurt', victim, blow });
  if (!blow.knockback) return;
  knockBack(victim, blow.knockback, parts);
  if (victim.kind === 'player') victim.session.send({ kind: 'tilted', player: victim, from: blow.knockback.from });
}

/** Takes an amount from before armour. Where that would kill, health and absorption stay as they are. */
export function wound(victim: Living, blow: Blow, amount: number, parts: ImpactParts) {
  const { condition } = victim;
  const harm = lessened(victim, blow, amount);
  if (victim.kind === 'player' && amount > 0 && meetsArmor(blow)) wearArmor(victim, blow, amount, parts);
  const absorbed = Math.min(harm, condition.absorption);
  const lost = harm - absorbed;
  // In single precision, as a client and vanilla have it, lest a rounding error outlive a blow that should kill.
  const health = Math.fround(victim.health - Math.fround(lost));
  if (health <= 0) return { lost, isFatal: !isSavedByTotem(victim, blow, parts) };
  if (absorbed > 0) {
    condition.absorption -= absorbed;
    parts.conditions.changed(victim);
  }
  if (lost > 0) parts.life.putHealth(victim, health);
  cry(victim, 'hurt');
  return { lost, isFatal: false };
}

function wearArmor(player: Player, blow: Blow, amount: number, { uses }: ImpactParts): void {
  for (let slot = CARRIED_SLOTS; slot < OFF_HAND_SLOT; slot++) {
    const name = player.inventory.slots[slot]?.type.name;
    if (!name || name === 'elytra' || (name.startsWith('netherite_') && hasTrait(blow, 'fire'))) continue;
    uses.wear(player, slot, Math.max(1, Math.floor(amount / 4)));
  }
}

function isSavedByTotem(victim: Living, blow: Blow, { uses, life, potionEffects }: ImpactParts): boolean {
  if (victim.kind !== 'player' || hasTrait(blow, 'absolute')) return false;
  const { inventory } = victim;
  const slot = [inventory.heldSlot, OFF_HAND_SLOT].find((at) => inventory.slots[at]?.type.name === 'totem_of_undying');
  if (slot === undefined) return false;
  sendToAll(audienceOf(victim), { kind: 'gestured', entity: victim, gesture: 'totem' });
  uses.spend(victim, slot);
  life.putHealth(victim, 1);
  potionEffects.clear(victim);
  for (const [name, amplifier, ticks] of TOTEM_EFFECTS) potionEffects.add(victim, plainEffect(name, ticks, amplifier));
  return true;
}

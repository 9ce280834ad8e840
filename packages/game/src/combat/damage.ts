import type { Caller, TypedCommand } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import { isPresent, type Living } from '../entities/index.ts';
import { movesOf, watchLife, watchStay } from '../life/presence.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Roster } from '../players/roster.ts';
import type { Blow } from './blow.ts';
import { damageCommand } from './command.ts';
import { causeOf, hasTrait } from './damage-types.ts';
import { type ExemptionParts, isExempt, scaledAmount } from './exemptions.ts';
import { flinch, type ImpactParts, wound } from './impact.ts';
import { type ShieldParts, Shields } from './shields.ts';

interface Parts extends ExemptionParts, ImpactParts, ShieldParts {
  readonly events: Events;
  readonly roster: Roster;
  readonly immediacy: Immediacy;
}

/** Told of each blow that lands, with the health that it costs, and before any death. */
export type HurtWatcher = (victim: Living, blow: Blow, lost: number) => void;

/** The reasons for healing that come again and again. */
const REGENERATION = new Set(['REGEN', 'SATIATED', 'MAGIC_REGEN']);

/** Hurts and heals the living. */
export class Damage implements Mechanic {
  readonly commands: readonly TypedCommand[];
  readonly #parts: Parts;
  readonly #shields: Shields;
  readonly #watchers: HurtWatcher[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#shields = new Shields(parts);
    this.commands = [damageCommand(this, parts.subjects)];
  }

  watch(watcher: HurtWatcher): void {
    this.#watchers.push(watcher);
  }

  step(): void {
    this.#parts.life.step();
    this.#shields.step();
  }

  /**
   * Raises `entityDamage`, and kills if no health is left. True if the blow has landed, even for no damage. A hazard
   * may call this every tick: it has one event out at most, and none for ten ticks after a hit or a refusal.
   */
  hurt(victim: Living, blow: Blow): Eventually<boolean> {
    const { life, roster } = this.#parts;
    // Only a task reaches a player who is quitting.
    if (!(blow.amount >= 0) || (!blow.caller && !isPresent(victim)) || isExempt(victim, blow, this.#parts))
      return false;
    const repeat = !blow.caller && (hasTrait(blow, 'repeats') || blow.cause === 'POISON') ? causeOf(blow) : undefined;
    if (repeat && life.wounds.isSpared(victim, repeat)) return false;
    const isThere = watchStay(victim, roster);
    const moves = movesOf(victim);
    // A hazard that has had to wait is left behind by a teleport.
    const isDue = () => isThere() && (!repeat || moves === movesOf(victim));
    return this.#inTurn(victim, blow.caller, repeat, () => isDue() && this.#strike(victim, blow, isThere, repeat));
  }

  /** Raises `entityRegainHealth`, with a `RegainReason`. False if nothing was healed. */
  heal(entity: Living, amount: number, reason: string, caller?: Caller): Eventually<boolean> {
    const { events, life, roster } = this.#parts;
    const isAlive = watchLife(entity, roster);
    return this.#inTurn(entity, caller, REGENERATION.has(reason) ? reason : undefined, () => {
      if (!(amount > 0) || !isAlive() || entity.health >= entity.maxHealth) return false;
      let hasHealed = false;
      const outcome = events.raise('entityRegainHealth', {
        cause: caller,
        fields: () => ({ entity: entity.uuid, entityType: entity.typeKey, amount, reason }),
        settle: ({ cancelled, mods }) => {
          if (cancelled) return undefined;
          if (!isAlive()) return OVERTAKEN;
          const health = Math.min(entity.health + (mods.amount ?? amount), entity.maxHealth);
          hasHealed = health > entity.health;
          if (hasHealed) life.putHealth(entity, health);
          return undefined;
        },
      });
      return andThen(outcome, () => hasHealed);
    });
  }

  #inTurn(entity: Living, caller: Caller | undefined, repeat: string | undefined, turn: () => Eventually<boolean>) {
    const { life, immediacy } = this.#parts;
    return caller || immediacy.isOn ? life.turns.pass(entity, turn) : life.turns.take(entity, turn, repeat);
  }

  #strike(victim: Living, blow: Blow, isThere: () => boolean, repeat: string | undefined): Eventually<boolean> {
    const { events, life, immediacy } = this.#parts;
    const overtakes = immediacy.isOn;
    const isOpenTo = (amount: number): boolean =>
      (overtakes || !life.deaths.isDying(victim)) &&
      !isExempt(victim, blow, this.#parts) &&
      amount > (life.wounds.immunityOf(victim) ?? -1);
    const damage = scaledAmount(victim, blow);
    if (!isOpenTo(damage)) return false;
    const moves = movesOf(victim);
    let result: 'missed' | 'landed' | 'fatal' = 'missed';

    const outcome = events.raise('entityDamage', {
      cause: blow.caller,
      fields: () => fieldsOf(victim, blow, damage),
      settle: ({ cancelled, mods }) => {
        if (cancelled && repeat) life.wounds.spare(victim, repeat);
        if (cancelled) return undefined;
        const amount = mods.damage ?? damage;
        if (!isThere() || !isOpenTo(amount)) return OVERTAKEN;
        if (this.#shields.block(victim, blow, amount)) return undefined;
        result = this.#land(victim, moves === movesOf(victim) ? blow : { ...blow, knockback: undefined }, amount);
        return undefined;
      },
    });
    return andThen(outcome, () => {
      const death = result === 'fatal' && isThere() && life.deaths.kill(victim, blow);
      return andThen(death, () => result !== 'missed');
    });
  }

  #land(victim: Living, blow: Blow, amount: number): 'landed' | 'fatal' {
    const { wounds } = this.#parts.life;
    const immunity = wounds.immunityOf(victim);
    wounds.note(victim, blow, amount);
    if (immunity === undefined) flinch(victim, blow, this.#parts);
    const { lost, isFatal } = wound(victim, blow, amount - (immunity ?? 0), this.#parts);
    for (const watcher of this.#watchers) watcher(victim, blow, lost);
    return isFatal ? 'fatal' : 'landed';
  }
}

function fieldsOf(victim: Living, blow: Blow, damage: number) {
  const { attacker, projectile } = blow;
  const { world, x, y, z } = victim.location;
  return {
    ...{ entity: victim.uuid, entityType: victim.typeKey, damage, cause: causeOf(blow), world, x, y, z },
    attacker: attacker?.uuid ?? null,
    attackerType: attacker?.typeKey ?? null,
    projectile: projectile?.uuid ?? null,
  };
}

import type { TypedCommand } from '@yeow/catalogue';
import type { Blow } from '../combat/index.ts';
import { type Conditions, isLiving, isPresent, type Living, type PotionEffect } from '../entities/index.ts';
import type { Mechanic } from '../mechanic.ts';
import { effectCommand } from './command.ts';
import { FOR_EVER, isImmune, isInstant } from './kinds.ts';
import { combined, successor } from './layers.ts';
import { isTicking } from './ticking.ts';

/** How a potion reaches somebody. */
export interface Dose extends Pick<Blow, 'attacker' | 'projectile'> {
  /** From 0 to 1. A splash gives less with distance. */
  readonly share?: number;
}

/** What an effect does again and again. */
export interface Pulse {
  /** At level I. Each further level halves it. */
  readonly intervalTicks: number;
  /** There is a `dose` if a potion makes it act at once. */
  act(entity: Living, amplifier: number, dose?: Dose): void;
}

interface Parts {
  readonly conditions: Conditions;
}

const ABSORPTION_PER_LEVEL = 4;
/** A splash that would give no more than this gives nothing. */
const MIN_SPLASH_TICKS = 20;

/** Gives and takes effects, and counts them down. */
export class PotionEffects implements Mechanic {
  readonly commands: readonly TypedCommand[] = [effectCommand(this)];
  readonly #parts: Parts;
  readonly #pulses = new Map<string, Pulse>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** `name` has no namespace. */
  define(name: string, pulse: Pulse): void {
    this.#pulses.set(`minecraft:${name}`, pulse);
  }

  /** False if it is dead or immune, or has one of that type that is as strong and lasts as long. */
  add(entity: Living, effect: PotionEffect): boolean {
    if (entity.isDead || effect.ticksLeft === 0 || isImmune(entity, effect.type)) return false;
    const { condition } = entity;
    const next = combined(condition.effects.get(effect.type), effect);
    if (effect.type === 'minecraft:absorption') {
      condition.absorption = Math.max(condition.absorption, ABSORPTION_PER_LEVEL * (effect.amplifier + 1));
      this.#parts.conditions.changed(entity);
    }
    if (next) this.#set(entity, effect.type, next);
    return next !== undefined;
  }

  /** Gives the effects of a potion or a meal. The instant ones act at once. */
  administer(entity: Living, effects: readonly PotionEffect[], dose: Dose = {}): void {
    const { share = 1 } = dose;
    for (const effect of effects) {
      const ticksLeft = effect.ticksLeft === FOR_EVER ? FOR_EVER : Math.round(effect.ticksLeft * share);
      const isTooWeak = share < 1 && ticksLeft !== FOR_EVER && ticksLeft <= MIN_SPLASH_TICKS;
      if (isInstant(effect.type)) this.#pulses.get(effect.type)?.act(entity, effect.amplifier, dose);
      else if (!isTooWeak) this.add(entity, { ...effect, ticksLeft });
    }
  }

  /** With the weaker ones beneath it. False if it has none of that type. */
  remove(entity: Living, type: string): boolean {
    const has = entity.condition.effects.has(type);
    if (has) this.#set(entity, type, undefined);
    return has;
  }

  /** False if it has none. */
  clear(entity: Living): boolean {
    const { effects } = entity.condition;
    for (const type of effects.keys()) this.#set(entity, type, undefined);
    return effects.size > 0;
  }

  step(): void {
    const { afflicted } = this.#parts.conditions;
    for (const entity of afflicted) {
      const { effects, fireTicks } = entity.condition;
      if (!isPresent(entity) || (effects.size === 0 && fireTicks === 0)) afflicted.delete(entity);
      else if (isLiving(entity) && isTicking(entity)) {
        // So that the time that its effects and its fire have left is saved.
        if (entity.kind === 'figure') entity.hasDrifted = true;
        for (const effect of effects.values()) this.#age(entity, effect);
      }
    }
  }

  #age(entity: Living, effect: PotionEffect): void {
    const { type, amplifier, ticksLeft } = effect;
    const { condition } = entity;
    // What an earlier effect did in this tick may have ended it.
    if (condition.effects.get(type) !== effect) return;
    if (ticksLeft !== FOR_EVER && --effect.ticksLeft <= 0) this.#set(entity, type, successor(effect));
    else if (type === 'minecraft:absorption' && condition.absorption <= 0) this.#set(entity, type, undefined);

    const pulse = this.#pulses.get(type);
    if (!pulse) return;
    const interval = Math.max(1, pulse.intervalTicks >> Math.min(amplifier, 31));
    const clock = ticksLeft === FOR_EVER ? condition.ticksLived : ticksLeft;
    if (clock % interval === 0) pulse.act(entity, amplifier);
  }

  #set(entity: Living, type: string, effect: PotionEffect | undefined): void {
    const { condition } = entity;
    const effects = new Map(condition.effects);
    if (effect) effects.set(type, effect);
    else effects.delete(type);
    condition.effects = effects;
    if (type === 'minecraft:absorption') {
      condition.absorption = Math.min(condition.absorption, ABSORPTION_PER_LEVEL * condition.levelOf('absorption'));
    }
    this.#parts.conditions.changed(entity);
    if (entity.kind !== 'player') return;
    entity.session.send({ kind: 'effect', player: entity, type, effect });
    if (entity.health <= entity.maxHealth) return;
    entity.vitals = { ...entity.vitals, health: entity.maxHealth };
    entity.session.send({ kind: 'vitals', player: entity });
  }
}

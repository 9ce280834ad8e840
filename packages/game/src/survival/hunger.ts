import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Damage } from '../combat/index.ts';
import { meetsArmor } from '../combat/protection.ts';
import { FRESH_VITALS, type Vitals } from '../life/vitals.ts';
import type { Movement } from '../players/movement.ts';
import type { Player } from '../players/player.ts';
import type { PlayerRecords } from '../players/records.ts';
import type { Roster } from '../players/roster.ts';
import type { Footstep } from '../players/trail.ts';
import { CONTACT, type Contacts } from './contacts.ts';
import type { Pacing } from './pacing.ts';

export const FULL_FOOD = FRESH_VITALS.food;

/** What costs a point of saturation or of food. */
const EXHAUSTION_PER_POINT = 4;
const MAX_EXHAUSTION = 40;
const EXHAUSTION = { sprintedBlock: 0.1, swumBlock: 0.01, jump: 0.05, sprintingJump: 0.2, blow: 0.1, healedPoint: 6 };
const MIN_FOOD_TO_HEAL = 18;
const INTERVAL_TICKS = { sated: 10, fed: 80, starving: 80, peacefulFood: 10, peacefulHealth: 20 };
/** Starving hurts only above this health. */
const STARVES_ABOVE = { peaceful: 10, easy: 10, normal: 1, hard: 0 };

export interface HungerParts {
  readonly events: Events;
  readonly roster: Roster;
  readonly records: PlayerRecords;
  readonly movement: Movement;
  readonly damage: Damage;
  readonly contacts: Contacts;
  readonly pacing: Pacing;
}

/** Food and saturation: what uses them up, and the healing or starving that follows. */
export class Hunger {
  readonly #parts: HungerParts;
  /** The ticks for which a player has been healing or starving, since it last told. */
  readonly #timers = new WeakMap<Player, number>();
  readonly #parked = new WeakMap<Player, Promise<unknown>>();

  constructor(parts: HungerParts) {
    this.#parts = parts;
    parts.movement.afterFootstep((player, step) => {
      if (player.isMortal && !player.isFlying) player.exhaustion += this.#costOf(player, step);
    });
    parts.damage.watch((victim, blow, lost) => {
      const { type, attacker, caller } = blow;
      if (victim.kind === 'player' && lost > 0 && meetsArmor(blow)) victim.exhaustion += EXHAUSTION.blow;
      if (attacker?.kind === 'player' && type === 'player_attack' && !caller) attacker.exhaustion += EXHAUSTION.blow;
    });
  }

  /** Raises `foodLevelChange` if the level would change, after any that is parked. False if nothing came of it. */
  feed(player: Player, food: number, saturation: number): Eventually<boolean> {
    const parked = this.#parked.get(player);
    const { deaths, asActor } = player;
    const isAlive = (): boolean => player.isOnline && !player.isDead && player.deaths === deaths;
    if (parked) return parked.then(() => isAlive() && this.feed(player, food, saturation));

    const oldFoodLevel = player.vitals.food;
    const newFoodLevel = asLevel(oldFoodLevel + food);
    const apply = (level: number): void =>
      this.#change(player, {
        food: level,
        saturation: Math.max(0, Math.min(player.vitals.saturation + saturation, level)),
      });
    if (newFoodLevel === oldFoodLevel) {
      apply(oldFoodLevel);
      return true;
    }
    const outcome = this.#parts.events.raise('foodLevelChange', {
      fields: () => ({ ...asActor, oldFoodLevel, newFoodLevel }),
      settle: ({ cancelled, mods }) => {
        this.#parked.delete(player);
        if (!isAlive() || player.vitals.food !== oldFoodLevel) return OVERTAKEN;
        if (cancelled) player.session.send({ kind: 'vitals', player });
        else apply(asLevel(mods.newFoodLevel ?? newFoodLevel));
        return undefined;
      },
    });
    if (outcome instanceof Promise) this.#parked.set(player, outcome);
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }

  step(): void {
    for (const player of this.#parts.roster.online) {
      if (!player.isMortal) {
        player.exhaustion = 0;
        continue;
      }
      const { difficulty, rules } = player.world.level;
      const regenerates = rules.isOn('naturalRegeneration');
      this.#digest(player);
      if (regenerates && difficulty === 'peaceful') this.#restore(player);
      this.#healOrStarve(player, regenerates && player.health < player.maxHealth);
    }
  }

  #costOf(player: Player, { from, to, wasOnGround, isOnGround }: Footstep): number {
    const { isSprinting, world } = player;
    const blocks = Math.hypot(to.x - from.x, to.z - from.z);
    if (wasOnGround && !isOnGround && to.y > from.y) return isSprinting ? EXHAUSTION.sprintingJump : EXHAUSTION.jump;
    if (this.#parts.contacts.at(world, to.x, to.y, to.z) & CONTACT.water) return blocks * EXHAUSTION.swumBlock;
    return isSprinting && isOnGround ? blocks * EXHAUSTION.sprintedBlock : 0;
  }

  #digest(player: Player): void {
    player.exhaustion = Math.min(player.exhaustion, MAX_EXHAUSTION);
    if (player.exhaustion <= EXHAUSTION_PER_POINT) return;
    const { food, saturation } = player.vitals;
    const loseFood = (): Eventually<boolean> => {
      player.exhaustion -= EXHAUSTION_PER_POINT;
      return this.feed(player, -1, 0);
    };
    if (saturation <= 0 && food > 0 && player.world.level.difficulty !== 'peaceful') {
      this.#parts.pacing.attempt(player, 'hunger', loseFood, 0);
      return;
    }
    player.exhaustion -= EXHAUSTION_PER_POINT;
    if (saturation > 0) this.#change(player, { saturation: Math.max(0, saturation - 1) });
  }

  /** As on Paper, the food that peace gives back raises no event. */
  #restore(player: Player): void {
    // The tick under way is not counted yet.
    const ticksLived = player.condition.ticksLived + 1;
    const { food, saturation } = player.vitals;
    if (ticksLived % INTERVAL_TICKS.peacefulFood === 0 && food < FULL_FOOD && !this.#parked.has(player)) {
      this.#change(player, { food: food + 1 });
    }
    if (ticksLived % INTERVAL_TICKS.peacefulHealth !== 0) return;
    if (saturation < FULL_FOOD) this.#change(player, { saturation: Math.min(saturation + 1, FULL_FOOD) });
    this.#parts.pacing.heal(player, 1, 'REGEN');
  }

  #healOrStarve(player: Player, mayHeal: boolean): void {
    const { pacing, damage } = this.#parts;
    const { food, saturation, health } = player.vitals;
    const isFed = mayHeal && food >= MIN_FOOD_TO_HEAL;
    const state = isFed ? (food >= FULL_FOOD && saturation > 0 ? 'sated' : 'fed') : food === 0 && 'starving';
    const ticks = state ? (this.#timers.get(player) ?? 0) + 1 : 0;
    const isDue = state && ticks >= INTERVAL_TICKS[state];
    this.#timers.set(player, isDue ? 0 : ticks);
    if (!isDue) return;
    if (state === 'starving') {
      if (health > STARVES_ABOVE[player.world.level.difficulty]) pacing.hurt(player, { type: 'starve', amount: 1 });
      return;
    }
    const amount = state === 'sated' ? Math.min(saturation / EXHAUSTION.healedPoint, 1) : 1;
    const pay = (isHealed: boolean): boolean => {
      if (isHealed) player.exhaustion += amount * EXHAUSTION.healedPoint;
      return isHealed;
    };
    pacing.attempt(player, 'SATIATED', () => andThen(damage.heal(player, amount, 'SATIATED'), pay), 0);
  }

  /** A client shows of saturation only whether there is any, and the rest can wait for the next save. */
  #change(player: Player, changes: Partial<Vitals>): void {
    const before = player.vitals;
    player.vitals = { ...before, ...changes };
    const { food, saturation } = player.vitals;
    if (food === before.food && saturation > 0 === before.saturation > 0) return;
    player.session.send({ kind: 'vitals', player });
    this.#parts.records.note(player);
  }
}

const asLevel = (food: number): number => Math.max(0, Math.min(food, FULL_FOOD));

import type { Caller } from '@yeow/catalogue';
import { andThen } from '../actions/eventually.ts';
import { Block } from '../building/blocks.ts';
import type { Damage } from '../combat/index.ts';
import { bodiesIn, type Conditions, isLiving, isPresent } from '../entities/index.ts';
import type { Figure, Figures } from '../figures/index.ts';
import type { Materials } from '../materials/materials.ts';
import { blockOf, type Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { kindle } from './fire.ts';
import { struckAmong } from './nearest.ts';

const BOLT = 'lightning_bolt';
const BOLT_TICKS = 10;
const DAMAGE = 5;
const BURN_TICKS = 160;
/** In blocks around the foot of a bolt. It reaches three times as far up. */
const REACH = 3;

export interface LightningParts {
  readonly materials: Materials;
  readonly figures: Figures;
  readonly conditions: Conditions;
  readonly damage: Damage;
}

/** A bolt is a figure that is never saved. A client that is shown one makes the flash and the thunder by itself. */
export class Lightning {
  readonly #parts: LightningParts;
  /** With the ticks that each has left. They count also where no chunk is loaded. */
  readonly #bolts = new Map<Figure, number>();

  constructor(parts: LightningParts) {
    this.#parts = parts;
    parts.figures.watch({
      added: (figure) => {
        if (figure.type.name !== BOLT || this.#bolts.has(figure)) return;
        this.#enlist(figure);
        this.#scorch(figure, undefined);
      },
    });
  }

  /** Only the sight and the sound. Throws a `TaskError` if there is no room for an entity. */
  flash(world: World, at: Point): Figure {
    const { figures } = this.#parts;
    figures.requireRoom(world, at);
    const bolt = figures.create(world, BOLT, at);
    this.#enlist(bolt);
    figures.add(bolt);
    return bolt;
  }

  strike(world: World, at: Point, caller: Caller): void {
    this.#scorch(this.flash(world, at), caller);
  }

  step(): void {
    for (const [bolt, ticksLeft] of this.#bolts) {
      if (ticksLeft > 1) this.#bolts.set(bolt, ticksLeft - 1);
      else {
        this.#bolts.delete(bolt);
        this.#parts.figures.remove(bolt);
      }
    }
  }

  #enlist(bolt: Figure): void {
    bolt.isPersistent = false;
    this.#bolts.set(bolt, BOLT_TICKS);
  }

  #scorch({ world, body }: Figure, caller: Caller | undefined): void {
    const { materials, damage, conditions } = this.#parts;
    const { x, y, z } = body;
    const near = bodiesIn(world, [x - REACH, y - REACH, z - REACH, x + REACH, y + 3 * REACH, z + REACH]);
    for (const victim of struckAmong(near.filter(isLiving), body)) {
      andThen(damage.hurt(victim, { type: BOLT, amount: DAMAGE, caller }), (isHurt) => {
        if (isHurt && isPresent(victim) && !victim.isDead) conditions.ignite(victim, BURN_TICKS);
      });
    }
    const { difficulty, rules } = world.level;
    const lightsFires = (difficulty === 'normal' || difficulty === 'hard') && rules.get('doFireTick');
    if (lightsFires) kindle(Block.at(materials, world, blockOf(body)));
  }
}

import type { Caller } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { feetOf, isLiving, type Living, type Subjects } from '../entities/index.ts';
import type { Figure } from '../figures/index.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Point } from '../world/dimensions.ts';
import { type BlowParts, Blows, isInReach } from './blows.ts';
import { speedOf } from './natures.ts';
import { type EggParts, spawnEggUse } from './spawn-eggs.ts';
import { face, Steering } from './steering.ts';
import { Walker } from './walker.ts';

/** Lost targets that are raised in one tick, those that still await a verdict included. */
export const MAX_LOSSES = 128;

interface Parts extends BlowParts, EggParts {
  readonly events: Events;
  readonly subjects: Subjects;
}

/** Mobs that walk and hunt. Each stands until it is given an order. */
export class Mobs implements Mechanic {
  readonly #parts: Parts;
  readonly #steering: Steering;
  readonly #blows: Blows;
  readonly #walkers = new Map<Figure, Walker>();
  /** With their haste, the mobs that have lost their targets, and of which listeners have yet to hear. */
  readonly #bereft = new Map<Figure, number>();
  /** The number of the latest order that each has taken. An earlier one that was parked is overtaken by it. */
  readonly #obeyed = new WeakMap<Figure, number>();
  #orders = 0;
  #parkedLosses = 0;
  #tick = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#steering = new Steering(parts.materials);
    this.#blows = new Blows(parts);
    parts.uses.add(spawnEggUse(parts));
  }

  targetOf(figure: Figure): Living | undefined {
    const target = this.#walkers.get(figure)?.target;
    return target && canHunt(figure, target) ? target : undefined;
  }

  /**
   * Has it hunt an entity, walk to a place, or stop. Raises `entityTarget` if it has or gets a target. False if that
   * was cancelled or overtaken, or either of the two is dead, or they are in different worlds, or the target is a
   * spectator.
   */
  order(figure: Figure, aim: Living | Point | undefined, haste: number, cause?: Caller): Eventually<boolean> {
    const target = aim && 'kind' in aim ? aim : undefined;
    if (!isAlive(figure) || (target && !canHunt(figure, target))) return false;
    if (target || this.targetOf(figure)) return this.#propose(figure, aim, haste, cause);
    this.#obey(figure, aim, haste, ++this.#orders);
    return true;
  }

  step(): void {
    const tick = ++this.#tick;
    this.#blows.step(tick);
    for (const walker of this.#walkers.values()) if (tick >= walker.steersAtTick) this.#drive(walker, tick);
    this.#steering.planner.step(tick, this.#walkers.size);
    let left = MAX_LOSSES - this.#parkedLosses;
    for (const [figure, haste] of this.#bereft) {
      if (left-- <= 0) break;
      this.#bereft.delete(figure);
      if (!isAlive(figure)) continue;
      this.#parkedLosses++;
      andThen(this.#propose(figure, undefined, haste), () => this.#parkedLosses--);
    }
  }

  #drive(walker: Walker, tick: number): void {
    const { figure, target } = walker;
    if (walker.hasArrived || !isAlive(figure) || (!target && figure.world !== walker.world)) this.#halt(figure);
    else if (!target) this.#steering.steer(walker, tick);
    else if (!canHunt(figure, target)) {
      this.#halt(figure);
      this.#bereft.set(figure, walker.haste);
    } else if (figure.world !== walker.world) this.#start(figure, target, walker.haste);
    else {
      const isClose = isInReach(figure, target);
      if (isClose && walker.seesTarget) {
        figure.stride = walker.waypoint = undefined;
        face(figure, feetOf(target));
      } else this.#steering.steer(walker, tick);
      if (isClose) this.#blows.attempt(walker, target);
    }
  }

  #propose(figure: Figure, aim: Living | Point | undefined, haste: number, cause?: Caller): Eventually<boolean> {
    const { uuid: entity, typeKey: entityType, world } = figure;
    const number = ++this.#orders;
    const wanted = aim && 'kind' in aim ? aim : undefined;
    const outcome = this.#parts.events.raise('entityTarget', {
      cause,
      fields: () => ({ entity, entityType, target: wanted?.uuid ?? null }),
      settle: ({ cancelled, mods }) => {
        if (cancelled) return undefined;
        if (!isAlive(figure) || figure.world !== world || number < (this.#obeyed.get(figure) ?? 0)) return OVERTAKEN;
        const target = mods.target ? this.#parts.subjects.findEntity(mods.target) : wanted;
        if (mods.target === null || mods.target === '') this.#obey(figure, wanted ? undefined : aim, haste, number);
        else if (!mods.target && !wanted) this.#obey(figure, aim, haste, number);
        else if (target && isLiving(target) && canHunt(figure, target)) this.#obey(figure, target, haste, number);
        else return OVERTAKEN;
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }

  #obey(figure: Figure, aim: Living | Point | undefined, haste: number, number: number): void {
    this.#obeyed.set(figure, number);
    this.#bereft.delete(figure);
    if (aim) this.#start(figure, aim, haste);
    else this.#halt(figure);
  }

  #start(figure: Figure, aim: Living | Point, haste: number): void {
    const earlier = this.#walkers.get(figure);
    // A plugin may repeat an order every tick, which must not send the mob to the back of the queue for routes.
    const walker = earlier?.isFor(aim) ? earlier : new Walker(figure, aim);
    walker.haste = haste;
    walker.steersAtTick = 0;
    walker.speed = speedOf(figure, haste);
    if (walker === earlier) return;
    if (earlier) {
      this.#steering.planner.forget(earlier);
      walker.takeOver(earlier);
    }
    this.#walkers.set(figure, walker);
    this.#steering.planner.ask(walker);
    this.#showMood(figure, walker.target !== undefined);
  }

  #halt(figure: Figure): void {
    const walker = this.#walkers.get(figure);
    if (!walker) return;
    this.#steering.planner.forget(walker);
    this.#walkers.delete(figure);
    figure.stride = undefined;
    this.#showMood(figure, false);
  }

  #showMood(figure: Figure, isAggressive: boolean): void {
    const isShown = !figure.isRemoved && figure.world.isOpen;
    if (isShown && isAggressive !== !!figure.looks.isAggressive) this.#parts.figures.restyle(figure, { isAggressive });
  }
}

/** A figure whose `entitySpawn` is still out counts, so that its handlers can give orders. */
function isAlive(entity: Living): boolean {
  return !entity.isDead && (entity.kind === 'player' ? entity.isOnline : !entity.isRemoved && entity.world.isOpen);
}

function canHunt(figure: Figure, target: Living): boolean {
  if (target.kind === 'player' && target.gameMode === 'spectator') return false;
  return target !== figure && target.world === figure.world && isAlive(target);
}

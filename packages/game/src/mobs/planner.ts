import { feetOf } from '../entities/index.ts';
import { STEP_HEIGHT } from '../figures/index.ts';
import type { Point } from '../world/dimensions.ts';
import type { Ground } from './ground.ts';
import { GOAL_HEIGHT, isAt, Search } from './search.ts';
import { cellKey, Trails, Waypoint } from './trails.ts';
import type { Walker } from './walker.ts';

/** Columns of blocks in a tick. */
const MIN_WORK = 4000;
const WORK_PER_WALKER = 2;
/** Straight lines come first, but leave the rest of it to searches. */
const LINE_SHARE = 0.6;
/** What starting on one mob's route counts as. */
const OVERHEAD_WORK = 16;
/** In blocks. A longer straight line is walked in legs. */
const LEG = 48;
/** The same while a crowd waits, so that all are soon under way. */
const SHORT_LEG = 12;
const CROWD = 64;
/** A leg is checked in stretches of this many blocks, and walked as far as they are open. */
const STRETCH = 6;
const TRAIL_LIFE_TICKS = 60;
const RETRY_TICKS = 20;
const SHORT_RETRY_TICKS = 5;

/** Finds routes, in the order of asking and within a budget for each tick. */
export class Planner {
  readonly #ground: Ground;
  readonly #asking = new Set<Walker>();
  readonly #hindered = new Set<Walker>();
  /** Those that found no way last time. They wait for all others, since each try is a whole search. */
  readonly #thwarted = new Set<Walker>();
  /** Oldest first. */
  readonly #trails = new Map<string, Trails>();
  #current: { walker: Walker; search: Search; trails: Trails } | undefined;
  #tick = 0;
  #budget = 0;

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  ask(walker: Walker): void {
    walker.isPlanning = true;
    this.#asking.add(walker);
  }

  forget(walker: Walker): void {
    if (!walker.isPlanning) return;
    walker.isPlanning = false;
    for (const queue of [this.#asking, this.#hindered, this.#thwarted]) queue.delete(walker);
    if (this.#current?.walker === walker) this.#current = undefined;
  }

  step(tick: number, walkers: number): void {
    const ground = this.#ground;
    this.#tick = tick;
    this.#budget = Math.max(MIN_WORK, WORK_PER_WALKER * walkers);
    for (const [key, { bornTick }] of this.#trails) {
      if (tick - bornTick < TRAIL_LIFE_TICKS) break;
      this.#trails.delete(key);
    }
    ground.work = 0;
    const leg = this.#asking.size > CROWD ? SHORT_LEG : LEG;
    for (const walker of this.#asking) {
      if (ground.work >= LINE_SHARE * this.#budget) break;
      this.#asking.delete(walker);
      if (!this.#goStraight(walker, leg)) (walker.isThwarted ? this.#thwarted : this.#hindered).add(walker);
    }
    if (this.#search() && this.#serve(this.#hindered)) this.#serve(this.#thwarted);
  }

  /** False if the budget is spent. */
  #serve(queue: Set<Walker>): boolean {
    for (const walker of queue) {
      if (this.#ground.work >= this.#budget) return false;
      queue.delete(walker);
      this.#begin(walker);
      if (!this.#search()) return false;
    }
    return true;
  }

  #takeUp(walker: Walker): void {
    this.#ground.suit(walker.world, walker.figure.body);
    this.#ground.work += OVERHEAD_WORK;
    if (walker.target) walker.goal.set(feetOf(walker.target));
  }

  /** False if it needs a search. It then goes as far as the line is open meanwhile, unless it is on a trail. */
  #goStraight(walker: Walker, leg: number): boolean {
    this.#takeUp(walker);
    const { goal } = walker;
    const { x, y, z } = walker.figure.body;
    const floor = this.#ground.floorAt(x, z, y);
    const distance = Math.sqrt((goal.x - x) ** 2 + (goal.z - z) ** 2);
    if (Number.isNaN(floor) || (distance <= leg && Math.abs(goal.y - floor) > GOAL_HEIGHT)) return false;
    const isOnTrail = walker.trails !== undefined && walker.waypoint !== undefined;
    // A short leg would lure it off the way round what is farther ahead.
    const length = Math.min(distance, isOnTrail ? LEG : leg);
    const dx = (goal.x - x) / (distance || 1);
    const dz = (goal.z - z) / (distance || 1);
    let open = 0;
    while (open < length) {
      const next = Math.min(length, open + STRETCH);
      if (!this.#ground.isOpen(x + dx * open, z + dz * open, x + dx * next, z + dz * next, floor)) break;
      open = next;
    }
    const isClear = open === length;
    if (!isClear && (open === 0 || isOnTrail || walker.isThwarted)) return false;
    walker.follow(new Waypoint(x + dx * open, floor, z + dz * open, undefined, distance - open));
    walker.isThwarted = false;
    walker.isPlanning = !isClear;
    return isClear;
  }

  #begin(walker: Walker): void {
    this.#takeUp(walker);
    const start = this.#startOf(walker);
    if (!start) this.#rest(walker, SHORT_RETRY_TICKS);
    else if (isAt(start, walker.goal)) {
      walker.hasArrived = !walker.target;
      this.#rest(walker, SHORT_RETRY_TICKS);
    } else {
      const trails = this.#trailsFor(walker);
      if (trails.deadEnds.has(cellKey(start.x, start.y, start.z))) this.#thwart(walker);
      else this.#current = { walker, trails, search: new Search(this.#ground, trails, start, walker.goal) };
    }
  }

  /** False if a search is still under way. */
  #search(): boolean {
    if (!this.#current) return true;
    const { walker, search, trails } = this.#current;
    const { body } = walker.figure;
    this.#ground.suit(walker.world, body);
    if (!search.advance(this.#budget)) return false;
    this.#current = undefined;
    const { route } = search;
    if (!route) this.#thwart(walker);
    else {
      const { next } = route;
      const cutsAcross = next && this.#ground.isOpen(body.x, body.z, next.x, next.z, route.y);
      walker.isThwarted = false;
      walker.follow(cutsAcross ? next : route, trails);
    }
    return true;
  }

  /** The place of the grid that it stands on, which is not the nearest if it leans over an edge or on a fence. */
  #startOf({ figure: { body } }: Walker): Point | undefined {
    // A body that takes an even number of blocks is centred on their corner.
    const offset = (Math.ceil(2 * body.halfWidth) % 2) / 2;
    const snap = (coordinate: number): number => Math.round(coordinate - offset) + offset;
    let best: Point | undefined;
    for (let corner = -1; corner < 4; corner++) {
      const lean = corner < 0 ? 0 : Math.min(0.5, body.halfWidth) - 0.01;
      const x = snap(body.x + (corner & 1 ? lean : -lean));
      const z = snap(body.z + (corner & 2 ? lean : -lean));
      const y = this.#ground.floorAt(x, z, body.y);
      if (y <= body.y + STEP_HEIGHT && (!best || y > best.y)) best = { x, y, z };
      if (best && best.y >= body.y - STEP_HEIGHT) return best;
    }
    // It may stand in fire, and has to be able to leave.
    return best ?? (body.isOnGround ? { x: snap(body.x), y: body.y, z: snap(body.z) } : undefined);
  }

  #trailsFor({ world, goal, figure: { body } }: Walker): Trails {
    const key = [
      world.name,
      Math.floor(goal.x),
      Math.floor(goal.y),
      Math.floor(goal.z),
      body.halfWidth,
      body.height,
    ].join();
    const known = this.#trails.get(key);
    if (known && !known.isStale) return known;
    const trails = new Trails(this.#tick);
    this.#trails.delete(key);
    this.#trails.set(key, trails);
    return trails;
  }

  #thwart(walker: Walker): void {
    walker.isThwarted = true;
    this.#rest(walker, RETRY_TICKS);
  }

  #rest(walker: Walker, ticks: number): void {
    walker.follow(undefined);
    walker.restsUntilTick = this.#tick + ticks;
  }
}

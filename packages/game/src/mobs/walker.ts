import { feetOf, type Living } from '../entities/index.ts';
import type { Figure, Stride } from '../figures/index.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { type Trails, Waypoint } from './trails.ts';

/** One order to one mob, and how far it has got. Numbers that take fractions start as one, to be kept in place. */
export class Walker implements Stride {
  x = 0.5;
  z = 0.5;
  jumps = false;
  readonly figure: Figure;
  readonly world: World;
  readonly target: Living | undefined;
  /** The place that it was sent to, or where its target was when the route was planned. */
  readonly goal = new Mark();
  /** Times its own pace. */
  haste = 0.5;
  /** In blocks per tick. */
  speed = 0.5;
  waypoint: Waypoint | undefined = undefined;
  /** Where its route is from, unless that is a straight line. */
  trails: Trails | undefined = undefined;
  /** Whether it waits for a route. It may follow its old one meanwhile. */
  isPlanning = false;
  /** Whether its last search found no way on. */
  isThwarted = false;
  hasArrived = false;
  /** Its stride holds until this tick, so that it need not even be looked at. */
  steersAtTick = 0;
  /** It asks for no route before this tick. */
  restsUntilTick = 0;
  /** Those of the figure, when the route was planned. */
  displacements = 0;
  /** Where it was when its headway was last checked, and how far it has tried to go since. */
  readonly checkpoint = new Mark();
  effort = 0.5;
  /** It tries no blow before this tick. */
  looksAtTick = 0;
  seesTarget = true;

  constructor(figure: Figure, aim: Living | Point) {
    this.figure = figure;
    this.world = figure.world;
    this.target = 'kind' in aim ? aim : undefined;
    this.goal.set('kind' in aim ? feetOf(aim) : aim);
  }

  isFor(aim: Living | Point): boolean {
    const { goal, target } = this;
    if (this.hasArrived || this.world !== this.figure.world) return false;
    return 'kind' in aim ? aim === target : !target && aim.x === goal.x && aim.y === goal.y && aim.z === goal.z;
  }

  /** Until it has a route, it goes on to the next waypoint of an earlier order, and does not take that for its goal. */
  takeOver({ waypoint, displacements }: Walker): void {
    this.waypoint = waypoint && new Waypoint(waypoint.x, waypoint.y, waypoint.z, undefined, Number.POSITIVE_INFINITY);
    this.displacements = displacements;
  }

  follow(waypoint: Waypoint | undefined, trails?: Trails): void {
    this.waypoint = waypoint;
    this.trails = trails;
    this.isPlanning = false;
    this.steersAtTick = 0;
    this.displacements = this.figure.displacements;
  }
}

class Mark implements Point {
  x = 0.5;
  y = 0.5;
  z = 0.5;

  set({ x, y, z }: Point): void {
    this.x = x;
    this.y = y;
    this.z = z;
  }
}
